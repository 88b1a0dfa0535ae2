/** Opening a link. Someone else's shows just what it holds, and changes none of the user's work.
 * @import {Attempt, Review, Solution, View} from "../shared/types.js"
 * @import {Work} from "../documents/model/document.js"
 * @import {Spoiler} from "../shared/state.js" */

import { showWork, workNamed } from "../documents/current.js";
import { boardOf, caseNames, digest, newWork, OWN_SCOPE } from "../documents/model/document.js";
import { labels, learn, load, newId, withoutSuperseded } from "../documents/saving.js";
import { accept, solve, solver } from "../documents/solve.js";
import { currentSubject } from "../my-code/shown.js";
import { Latest } from "../shared/api.js";
import { puzzleNamed } from "../shared/boot.js";
import { amend, begin } from "../shared/model/history.js";
import { onChange } from "../shared/signals.js";
import {
  attemptHistory,
  attemptKey,
  currentWork,
  isHalfDone,
  state,
  update,
} from "../shared/state.js";
import * as storage from "../shared/storage.js";
import { attemptFrom, essentials, solvedOf, toSend } from "../trace/model/attempt.js";

const MOST_CHALLENGES = 10;

const reviewer = new Latest("review");

/** The challenges that were last opened, newest first. @returns {Spoiler[]} */
const openedChallenges = () => load("challenges", JSON.parse) ?? [];

/** Have the server read the link, and show it. Nothing else is shown until then. */
function openLink() {
  if (!state.link) return;
  const { token, onOpen } = state.link;
  solver.ask({ text: `${location.origin}/#${token}` }, (reply) => {
    if (!reply.error) {
      showLink(token, reply.data, reply.data.view);
      if (!state.spoiler) onOpen();
    } else if (reply.retryIn) update({ trouble: reply.error.message });
    else update({ brokenLink: reply.error.message, trouble: "" });
  });
}

/** The user's stored Work at a link's puzzle, newest first, with the names of its cases.
 * @param {Solution} solution */
function storedWork({ puzzle, text, boards }) {
  const linked = digest(text);
  return withoutSuperseded(labels()).flatMap((label) => {
    const history = label.puzzle === puzzle && workNamed(label.id);
    // A long text is stored without its boards, so it is known only if it is the link's own.
    if (!history || (history.present.unread && label.digest !== linked)) return [];
    const work = history.present;
    return [{ history, work, names: caseNames(work.unread ? boards : work.boards) }];
  });
}

/** Which of a link's cases the user is still working on, and where.
 * @param {ReturnType<typeof storedWork>} stored @param {string[]} linked The names of its cases.
 * @returns {Spoiler | null} */
function spoilerFor(stored, linked) {
  const wanted = new Set(linked.map(boardOf).filter((board) => !state.known[board]));
  /** @param {Work} work @param {string} name */
  function isOpen(work, name) {
    const one = state.attempts[`${work.scope}.${name}`]?.present;
    return work.challenge ? !(one && (one.shown || solvedOf(one))) : isHalfDone(work, name);
  }
  /** @type {Spoiler[]} */
  const places = [
    ...stored.map(({ work, names }) => ({
      work: work.id,
      boards: names.filter((name) => isOpen(work, name)).map(boardOf),
    })),
    ...openedChallenges(),
  ];
  const place = places.find(({ boards }) => boards.some((board) => wanted.has(board)));
  const boards = places.flatMap(({ boards }) => boards.filter((board) => wanted.has(board)));
  return place ? { ...place, boards } : null;
}

/** @param {string} token @param {Solution} solution @param {View} view */
function showLink(token, solution, view) {
  const { text, boards, index } = solution;
  const { title = "", revealed = [], run = null, source = "" } = view;
  const [scope, names, stored] = [newId(), caseNames(boards), storedWork(solution)];
  const made = boards.map(
    (board, at) => view.attempts?.[at + 1] && attemptFrom(board, view.attempts[at + 1]),
  );
  const sender = made.some(Boolean) ? (view.name ?? "") : null;
  const challenge = Boolean(view.challenge) && (sender === null || Boolean(view.draft));
  const hasCode = !challenge && Boolean(run || source);
  const copies = stored.filter((one) => String(one.names) === String(names));
  // The user's own address is a draft while they trace, and a plain solution otherwise.
  const isPlain = !view.challenge && sender === null && !hasCode;
  const own = copies.find(({ work }) => (view.draft ? holdsAttempts(work, names, made) : isPlain));

  const givesNothingAway = (challenge && sender === null) || (own && view.draft);
  const spoiler = givesNothingAway ? null : spoilerFor(stored, names);
  if (spoiler) return update({ spoiler, trouble: "" });

  if (own && (view.draft || !own.work.challenge)) {
    showWork(amend(own.history, { ...own.work, index: own.work.unread ? own.work.index : index }));
    solve(index);
    showView(view, view.draft ? "trace" : "look");
    return;
  }

  const given = made.flatMap((attempt, at) => {
    const theirs = attempt && { ...attempt, by: sender, checked: !view.draft };
    return theirs ? [[`${scope}.${names[at]}`, begin(theirs)]] : [];
  });
  const earlier =
    challenge && copies.find(({ work }) => work.scope !== OWN_SCOPE && work.challenge);
  const fields = { text, boards, index, scope, challenge, title };
  const work = newWork(puzzleNamed(solution.puzzle), newId(), fields);
  showWork(begin(work), { token, sender, revealed, earlier: earlier ? earlier.work.id : null });
  accept(solution);
  // A friend's link may come, in another tab, before the first move has made this the user's Work.
  if (challenge && sender === null) {
    const others = openedChallenges().filter((other) => other.token !== token);
    const opened = [{ token, boards: names.map(boardOf) }, ...others].slice(0, MOST_CHALLENGES);
    storage.writeIfRoom("challenges", JSON.stringify(opened));
  }
  if (hasCode) update({ linked: { run, source, subject: currentSubject() } });
  update({ attempts: { ...state.attempts, ...Object.fromEntries(given) } });
  showView(view, hasCode ? "code" : isPlain ? "look" : "trace");
  if (sender !== null && !view.draft && boards.length > 1)
    reviewer.ask({ text: token }, (reply) => !reply.error && markCases(token, reply.data));
}

/** @param {View} view @param {typeof state.mode} mode */
function showView(view, mode) {
  update({
    mode,
    step: typeof view.step === "number" ? Math.max(0, view.step) : null,
    layer: view.layer ?? null,
    hidePath: Boolean(view.hide_path),
    method: state.puzzle.methods.find(({ id }) => id === view.method)?.id ?? null,
    side: "own",
  });
}

/** Whether each of a link's attempts is one that the user has made in this Work.
 * @param {Work} work @param {string[]} names @param {(Attempt | undefined)[]} made */
function holdsAttempts({ scope }, names, made) {
  return made.every((attempt, at) => {
    const mine = state.attempts[`${scope}.${names[at]}`];
    const versions = mine ? [...mine.past, mine.present] : [];
    const content = attempt && JSON.stringify(essentials(attempt));
    return !content || versions.some((one) => JSON.stringify(toSend(one)) === content);
  });
}

/** Give every case its ✓ or ✕ before it is looked at. A case that is answered only by another's
 * text gets that number as its attempt. @param {string} token @param {Review} review */
function markCases(token, { cases }) {
  if (state.visit?.token !== token) return;
  const by = state.visit.sender;
  const marked = cases.flatMap(({ status, number }, at) => {
    const history = attemptHistory(at);
    const given = number && attemptFrom(null, { mode: "number", number, final: true });
    const attempt = given
      ? { ...given, start: history.present.start, by, checked: true }
      : history.present;
    return status && !history.present.status
      ? [[attemptKey(at), amend(history, { ...attempt, status })]]
      : [];
  });
  update({ attempts: { ...state.attempts, ...Object.fromEntries(marked) } });
}

export function startVisiting() {
  onChange(() => state.link, openLink);
  // A challenge's grid that comes back as the user's own input opens for tracing. To leave that tab
  // is to ask for its answers.
  let hiddenWork = "";
  function hideChallenge() {
    const { id, boards, challenge, example } = currentWork();
    if (challenge || example !== null || state.visit || state.mode === "trace" || !state.solution)
      return;
    const open = openedChallenges().flatMap((one) => one.boards);
    if (!open.length) return;
    const unknown = caseNames(boards)
      .map(boardOf)
      .filter((board) => open.includes(board) && !state.known[board]);
    if (!unknown.length) return;
    if (hiddenWork === id || state.mode !== "look") learn(unknown, "shown");
    else update({ mode: "trace" });
    hiddenWork = id;
  }
  onChange(() => state.solution, hideChallenge);
  onChange(() => state.mode, hideChallenge);
}
