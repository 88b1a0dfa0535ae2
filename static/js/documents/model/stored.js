/** Work and attempts as the text that is stored. This is stored data: see docs/storage.md.
 * @import {Puzzle} from "../../shared/types.js"
 * @import {History} from "../../shared/model/history.js"
 * @import {Work} from "./document.js"
 *
 * A Label is what the Recent list needs of a Work. `owner` is the only tab that may write it.
 * @typedef {Pick<Work, "id" | "puzzle" | "at" | "from" | "scope" | "unread" | "example"
 *   | "challenge" | "title"> & {owner: string, digest: string, size: string, cases: number}} Label
 */

import { heightOf, widthOf } from "../../board/model/grid.js";
import { mapHistory } from "../../shared/model/history.js";
import { attemptFrom } from "../../trace/model/attempt.js";
import { digest, newWork } from "./document.js";

/** A longer text is stored without its boards, which would double its size. */
const LONGEST_WITH_BOARDS = 120_000;

/** A line with the Label, which can be read alone, and a line with the rest.
 * @param {Work} work @param {string} owner */
export function packWork(work, owner) {
  const { text, boards, index, drawn, given, pinned, ...named } = work;
  const size = `${heightOf(boards[index])}×${widthOf(boards[index])}`;
  const label = { ...named, owner, size, cases: boards.length };
  const name = digest(drawn ? JSON.stringify(boards) : text);
  const isLong = text.length > LONGEST_WITH_BOARDS;
  const content = !isLong ? { text, boards } : drawn ? { boards } : { text };
  const lines = [
    { ...label, digest: name },
    { ...content, index, drawn, given, pinned },
  ];
  return lines.map((line) => JSON.stringify(line)).join("\n");
}

/** @param {string} piece @returns {Label} */
export const labelOf = (piece) => JSON.parse(piece.slice(0, piece.indexOf("\n")));

/** Without its boards, a Work has stand-ins for them until its text has been read.
 * @param {string} piece @param {Puzzle} puzzle @returns {Work} */
export function unpackWork(piece, puzzle) {
  const { id, at, from, scope, unread, example, challenge, title } = labelOf(piece);
  const rest = JSON.parse(piece.slice(piece.indexOf("\n")));
  const placeholders = Array(rest.index + 1).fill(puzzle.examples[0].board);
  const named = { at, from, scope, unread, example, challenge, title };
  return newWork(puzzle, id, {
    ...named,
    given: example === null && !rest.drawn, // Older pieces do not say.
    ...rest,
    ...(!rest.boards && { unread: true, boards: placeholders }),
  });
}

/** The undo and redo steps nearest the present, as far as they fit in `room` characters.
 * @template T @param {History<T>} history @param {number} room */
export function nearestSteps({ past, future }, room) {
  /** @param {T[]} entries */
  function fitting(entries) {
    let used = 0;
    const end = entries.findIndex((entry) => {
      used += JSON.stringify(entry).length;
      return used > room / 2;
    });
    return end < 0 ? entries : entries.slice(0, end);
  }
  return { past: fitting(past.toReversed()).reverse(), future: fitting(future) };
}

/** What the first release kept under `gridtrace.1`. Its ids come from its content and its times
 * are older than any real one, so taking it twice changes nothing and it never hides newer work.
 * @param {string} text @param {Puzzle[]} puzzles */
export function fromVersion1(text, puzzles) {
  const saved = JSON.parse(text);
  const works = puzzles.flatMap((puzzle) => {
    const history = saved.works[puzzle.id];
    if (!history) return [];
    const isOnShow = saved.puzzle === puzzle.id;
    const id = digest(puzzle.id + JSON.stringify(history.present));
    return mapHistory(history, (/** @type {any} */ { lesson, ...entry }) =>
      newWork(puzzle, id, {
        ...entry,
        at: isOnShow ? 2 : 1,
        example: typeof lesson === "string" ? "" : null,
        challenge: isOnShow && saved.view?.challenged === true && saved.view.mode === "trace",
      }),
    );
  });
  const attempts = Object.entries(saved.attempts ?? {}).map(([content, history]) => ({
    name: `${digest(content)}.0`,
    history: mapHistory(history, (attempt) => attemptFrom(null, attempt)),
  }));
  const onShow = works.find(({ present }) => present.puzzle === saved.puzzle)?.present.id;
  return { works, attempts, onShow, tokens: (saved.tokens ?? []).filter(Boolean) };
}
