/** The state of My code.
 * @import {Board, Detail, Language, Observation, Report} from "../types.js"
 * @import {Replay} from "../model/replay.js"
 *
 * An Outcome is what came of pressing Find or Run with one `source`. One of kind "ran" is about
 * the input named `subject`: the program was given `boards`, and `index` is the case that it shows.
 * @typedef {{kind: "ran", subject: string, index: number, boards: Board[], text: string,
 *   observation: Observation, report: Report, replay: Replay | null, details: Detail[],
 *   output: string, errors: string}} Ran
 * @typedef {{source: string} & (Ran | import("../code/runtime.js").NoRun)} Outcome
 */
import { languageOf } from "../model/pastes.js";
import { caseNames } from "../model/works.js";
import { observe } from "./observe.js";
import { currentWork, state } from "./state.js";

export const code = {
  /** The user's own program for the puzzle on show. */
  source: "",
  /** The programs that it replaced, newest first. @type {string[]} */
  earlier: [],
  /** What the link being visited holds. It stands in for the user's own program until it is edited.
   * @type {{source: string, run: Observation | null, subject: string} | null} */
  linked: null,
  /** A program that was pasted or dropped on the page, while the user has yet to say what it is. */
  offered: "",
  /** One on its way to the editor, which may still be loading. */
  taken: "",
  /** The language that the user chose, in place of our guess. @type {Language | null} */
  language: null,
  /** @type {import("../code/runtime.js").Progress | null} */
  progress: null,
  /** @type {Outcome | null} */
  outcome: null,
  /** Whether the program is run again when the grid changes. Only the user's press begins that. */
  follows: false,
  /** A line that the user asked for, lit until the step changes.
   * @type {{line: number, step: number | null} | null} */
  picked: null,
};

export const { update: updateCode, watch: watchCode } = observe(code);

export const sourceOnShow = () => code.linked?.source ?? code.source;

export const currentLanguage = () => code.language ?? languageOf(sourceOnShow()) ?? "python";

export const currentSubject = () => `${state.puzzle.id} ${caseNames(currentWork().boards)}`;

/** The last run, if it was on the input that is on show. */
export function ranOnThisInput() {
  const { outcome } = code;
  return outcome?.kind === "ran" && outcome.subject === currentSubject() ? outcome : null;
}

export function ranOnThisCase() {
  const ran = ranOnThisInput();
  return ran?.index === currentWork().index ? ran : null;
}

/** The program's run, if that is what the board shows. */
export const replayOnShow = () =>
  (state.mode === "code" && state.side === "own" && ranOnThisCase()?.replay) || null;

/** Whether the outcome is of the code in the editor, so that its line numbers still hold. */
export const isOfThisCode = () => code.outcome?.source === sourceOnShow();
