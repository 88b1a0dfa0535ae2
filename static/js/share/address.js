/** Keeping the browser's history entry up to date: its address is a link to what is on show, and
 * its state is what a reload needs in order to show the same.
 * @import {TableRow, View} from "../shared/types.js"
 * @import {State} from "../shared/state.js"
 *
 * An Entry with `work` shows that Work of the user's, last changed `at` that time. Without, it
 * shows its `table`, or its address's link as a visit, or with no link the user's latest Work.
 * @typedef {{work?: string, at?: number, puzzle?: string, index?: number, table?: TableRow[],
 *   fromTable?: boolean, view?: Pick<State, "mode" | "step" | "layer" | "hidePath" | "method">}} Entry
 */

import { retry } from "../documents/saving.js";
import { Latest } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { effect } from "../shared/signals.js";
import {
  attemptsToSend,
  currentMethod,
  currentWork,
  isRevealed,
  state,
  update,
} from "../shared/state.js";
import { leaveNote, takeNote } from "../shared/storage.js";

/** Browsers refuse replaceState when it is called much more often than this. */
const PAUSE_MS = 400;
/** Writing is slow, so it waits until the result of a change is painted, and for a drag to end. */
const SETTLE_MS = 50;
/** A token that is this late is taken out of the address, which would open an earlier grid. */
const LATE_MS = 1000;

const linker = new Latest("link");
/** The token that the address should have, if it is the user's own Work that is on show. */
let ownToken = "";
/** The boards that it holds. @type {object | null} */
let linkedBoards = null;

/** @param {string} kind "solution", "challenge" or "attempt" @returns {View} */
export function viewFor(kind) {
  const { boards, index, title } = currentWork();
  const { step, layer, hidePath } = state;
  if (kind === "solution")
    return { case: index + 1, step, layer, hide_path: hidePath, method: currentMethod() };
  const challenge = { case: index + 1, challenge: true, title };
  if (kind === "challenge") return challenge;
  const revealed = boards.flatMap((_, at) => (isRevealed(at) ? [at + 1] : []));
  return { ...challenge, attempts: attemptsToSend(), revealed };
}

/** @param {View} view */
export const linkQuestion = (view) => ({
  puzzle: state.puzzle.id,
  boards: currentWork().boards,
  view,
});

/** The request for the address's token, or null unless the user's own solved input is on show. */
function ownLinkQuestion() {
  if (state.visit || state.solving || state.error) return null;
  const draft = state.mode === "trace" && { ...viewFor("attempt"), draft: true };
  return linkQuestion(draft || viewFor("solution"));
}

const shortLinkPath = boot.token ? location.pathname : null;

export const tokenInAddress = () =>
  location.hash.slice(1) || (location.pathname === shortLinkPath ? boot.token : "");

export function leaveEntry() {
  linker.cancel();
  ownToken = "";
}

/** @returns {Entry | null} */
function currentEntry() {
  if (state.opening || state.table) return history.state;
  const { mode, step, layer, hidePath, method, visit, fromTable } = state;
  const { id, at, puzzle, index } = currentWork();
  return {
    index,
    view: { mode, step, layer, hidePath, method },
    ...(visit ? { fromTable } : { work: id, at, puzzle }),
  };
}

/** After a reload, restore the history entry from the copy that the page saved as it closed.
 * Browsers lose an entry that is written while a reload is under way. */
export function recoverEntry() {
  const note = takeNote("note");
  const [load] = performance.getEntriesByType("navigation");
  const isReload = load instanceof PerformanceNavigationTiming && load.type === "reload";
  if (note && isReload) history.replaceState(JSON.parse(note), "");
}

/** Write the history entry and its address. A visit keeps the address that it was opened on. */
export function writeEntry(entry = currentEntry()) {
  if (state.opening || state.table) return;
  const { visit } = state;
  const address = visit
    ? location.href
    : `${boot.root}${location.search}${ownToken && `#${ownToken}`}`;
  if (!visit && shortLinkPath) update({ title: "gridtrace" });
  try {
    history.replaceState(entry, "", address);
  } catch {
    // Too many calls. The next change writes the entry again.
  }
}

export function startAddress() {
  let timer = 0;
  let lateTimer = 0;
  let written = -PAUSE_MS;
  let place = "";

  function refresh() {
    // What a reload would otherwise get wrong can't wait for the pause.
    const { id, index } = currentWork();
    const now = String([
      id,
      index,
      state.mode,
      state.method,
      state.opening,
      !state.visit,
      !state.error,
    ]);
    if (state.error || id !== place.split(",")[0]) leaveEntry();
    if (now !== place) writeEntry();
    place = now;
    clearTimeout(timer);
    const isWaiting = state.opening || state.table || (state.solving && !state.trouble);
    const delay = Math.max(SETTLE_MS, written + PAUSE_MS - performance.now());
    if (!isWaiting) timer = setTimeout(write, delay, currentEntry(), ownLinkQuestion());
    clearTimeout(lateTimer);
    lateTimer = setTimeout(dropLateToken, state.trouble ? 0 : LATE_MS);
  }

  function dropLateToken() {
    const { boards, unread } = currentWork();
    if (!ownToken || (linkedBoards === boards && !unread)) return;
    ownToken = "";
    writeEntry();
  }

  /** @param {Entry | null} entry @param {ReturnType<typeof ownLinkQuestion>} question */
  function write(entry, question) {
    written = performance.now();
    writeEntry(entry);
    if (!question) return;
    linker.ask(question, (reply) => {
      linkedBoards = question.boards;
      ownToken = reply.error ? "" : reply.data.token;
      writeEntry();
    });
  }

  effect(refresh);
  addEventListener("pagehide", () => leaveNote("note", JSON.stringify(currentEntry())));
  addEventListener("beforeunload", (event) => {
    if (state.unsaved) retry();
    if (state.unsaved) event.preventDefault();
  });
}
