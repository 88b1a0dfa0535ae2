/** What each entry of the browser's history shows: the user's own Work, a visit, or a table.
 * @import {Puzzle, TableRow} from "../shared/types.js"
 * @import {Entry} from "../share/address.js" */

import { leaveEntry, recoverEntry, tokenInAddress, writeEntry } from "../share/address.js";
import { boot, puzzleNamed } from "../shared/boot.js";
import { currentWork, state, update } from "../shared/state.js";
import { amend, hasHalfDoneTrace, leaveRun, own, ownWork, showWork, workNamed } from "./current.js";
import { lastPlace, latestVersion, learn } from "./saving.js";
import { accept, solve, solver } from "./solve.js";

/** @type {Entry} */
const CHECK_PAGE = {
  puzzle: boot.puzzle,
  view: { mode: "code", step: null, layer: null, hidePath: false, method: null },
};

/** The puzzle of the user's own Work that this tab last showed. @type {Puzzle | null} */
let homePuzzle = null;

/** @param {boolean} [isReturn] Whether the user came by Back or Forward. */
function route(isReturn = false) {
  /** @type {Entry} */
  const entry = history.state ?? (boot.puzzle && !location.hash ? CHECK_PAGE : {});
  const token = tokenInAddress();
  if (!state.visit && !state.opening && !state.table) homePuzzle = state.puzzle;
  leaveEntry();
  solver.cancel();
  leaveRun();
  update({ offered: "" });
  update({ link: null, spoiler: null, brokenLink: "", trouble: "" });
  update({ table: entry.table ?? null, fromTable: Boolean(entry.fromTable) });
  const work = entry.work && workNamed(isReturn ? latestVersion(entry.work) : entry.work);
  // If the last change could not be stored at all, the address still has it.
  const isLost = entry.at && (!work || work.present.at < entry.at);
  if (entry.table) update({ opening: false });
  else if (token && (!entry.work || isLost)) {
    const onOpen = () => {
      if (isLost) own();
      if (isLost) update({ justCopied: false });
      restoreView(entry);
    };
    update({ opening: true, link: { token, onOpen } });
  } else {
    const place = entry.work || homePuzzle ? undefined : lastPlace();
    const puzzle = puzzleNamed(entry.puzzle ?? homePuzzle?.id ?? place?.puzzle ?? "");
    update({
      mode: place?.tracing ? "trace" : "look",
      method: null,
      layer: null,
      hidePath: false,
    });
    showWork(work || ownWork(puzzle));
    if (hasHalfDoneTrace()) update({ mode: "trace" });
    // A long text is stored without its boards, so there is nothing to show until it is read.
    update({ opening: currentWork().unread });
    restoreView(entry);
  }
}

/** @param {Entry} entry */
function restoreView({ index = currentWork().index, view }) {
  if (view) update({ ...view, mode: currentWork().challenge ? "trace" : view.mode });
  if (state.solution?.index === index) return;
  if (index < currentWork().boards.length) amend({ index });
  if (currentWork().text === boot.example.text && !currentWork().drawn) accept(boot.example);
  else solve(index);
}

/** @param {Entry} entry @param {string} [token] */
function go(entry, token) {
  writeEntry();
  history.pushState(entry, "", token ? `${boot.root}#${token}` : boot.root);
  route();
}

/** @param {TableRow[]} links */
export function goToLinks(links) {
  if (links.length > 1) go({ table: links.map(({ token, link }) => ({ token, link })) });
  else if (links[0].token) go({}, links[0].token);
  else update({ trouble: links[0].problem });
}

/** @param {string} token @param {number} index */
export const goToAttempt = (token, index) => go({ index, fromTable: true }, token);

export const goBack = () => history.back();

export const goHome = () => go({});

/** @param {string} id */
export const goToWork = (id) => go({ work: id });

/** @param {string} id */
export const goToPuzzle = (id) => go({ puzzle: id });

export function keepWorking() {
  const { work, token } = state.spoiler ?? {};
  go({ work }, token);
}

export function openAnyway() {
  learn(state.spoiler?.boards ?? [], "shown");
  route();
}

export function startNavigation() {
  recoverEntry();
  route();
  addEventListener("popstate", () => route(true));
}
