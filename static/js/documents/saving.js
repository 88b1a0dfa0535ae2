/** Saving the user's inputs and attempts whenever they change, each as its own storage entry.
 *
 * A stored Work has one writer, the tab that made it. Any other tab that edits it goes on under a
 * new id, so no tab can write over what another has done. Attempts are shared instead: each tab
 * takes up the others' changes as they happen, as steps that can be undone.
 *
 * Undo forgets, so it is not relied on: whenever a write would lose the user's text, that text is
 * first stored as a Work of its own. See `setAside`.
 * @import {Attempt, Puzzle} from "../shared/types.js"
 * @import {History} from "../shared/model/history.js"
 * @import {Label} from "./model/stored.js"
 * @import {Work} from "./model/document.js" */

import { boot, puzzleNamed } from "../shared/boot.js";
import { begin, record } from "../shared/model/history.js";
import { effect, onChange } from "../shared/signals.js";
import { currentWork, state, update } from "../shared/state.js";
import * as storage from "../shared/storage.js";
import { losesText, OWN_SCOPE, versionOf } from "./model/document.js";
import { fromVersion1, labelOf, nearestSteps, packWork, unpackWork } from "./model/stored.js";

const UNDO_PAUSE_MS = 500;
const ROOM_FOR_UNDO = 200_000;
const ROOM_FOR_ATTEMPT_UNDO = 20_000;
/** Superseded inputs are deleted unless they are among this many newest. */
const MOST_KEPT_WHOLE = 20;

/** The ids of the Work that this page has changed. @type {Set<string>} */
const claimed = new Set();
/** What is in storage already, so that it is not written again. @type {WeakSet<object>} */
const stored = new WeakSet();
/** The versions to compare a Work with: the one last saved, and the one from before it
 * began to shrink, in case it is being deleted a character at a time. @type {Work[]} */
let earlier = [];
/** The history whose undo steps have yet to be written. @type {History<Work> | null} */
let undoDue = null;

export const newId = () => Math.random().toString(36).slice(2, 12);

/** Read and parse a storage entry. One that can't be parsed gives null, and is left as it is.
 * @template T @param {string} name @param {(text: string) => T} parse @returns {T | null} */
export function load(name, parse) {
  try {
    const text = storage.read(name);
    return text ? parse(text) : null;
  } catch {
    return null;
  }
}

/** @returns {Label[]} */
export const labels = () =>
  storage
    .names("work.")
    .flatMap((name) => load(name, labelOf) ?? [])
    .filter((label) => boot.puzzles.some(({ id }) => id === label.puzzle))
    .sort((a, b) => b.at - a.at);

/** @param {string} id @returns {History<Work> | null} */
export function loadWork(id) {
  const present = load(`work.${id}`, (text) => unpackWork(text, puzzleNamed(labelOf(text).puzzle)));
  return present && { ...begin(present), ...load(`undo.${id}`, JSON.parse) };
}

/** The id of this tab's newest fork of a Work, or the Work's own if it has made none.
 * @param {string} id @returns {string} */
export function latestVersion(id) {
  const all = labels();
  const before = all.find((label) => label.id === id);
  const next = all.find(
    ({ from, owner }) => before && from === versionOf(before) && owner === storage.tabId,
  );
  return next ? latestVersion(next.id) : id;
}

/** Where the user last changed anything, be it a Work or an attempt at one.
 * @param {Puzzle} [puzzle] @returns {{id: string, puzzle: string, at: number, tracing?: boolean} | undefined} */
export function lastPlace(puzzle) {
  const traced = storage.names("traced.").flatMap((name) => load(name, JSON.parse) ?? []);
  const all = labels();
  return [...all, ...traced.filter((place) => all.some(({ id }) => id === place.id))]
    .filter((place) => !puzzle || place.puzzle === puzzle.id)
    .sort((a, b) => b.at - a.at)[0];
}

/** The id under which to save changes to a Work. It is the Work's own, unless another tab is
 * keeping that or a newer copy is stored. @param {Work} work */
export function claim({ id, at }) {
  const label = load(`work.${id}`, labelOf);
  const mine = !label || (label.owner === storage.tabId && label.at <= at) ? id : newId();
  claimed.add(mine);
  return mine;
}

/** @param {Label[]} all */
export function withoutSuperseded(all) {
  const wentOn = new Set(all.map(({ from }) => from));
  return all.filter((label) => !wentOn.has(versionOf(label)));
}

/** Delete the saved inputs that have a newer fork and are unchanged since.
 * @param {Label[]} candidates */
function removeSuperseded(candidates) {
  const current = new Set(withoutSuperseded(labels()).map(({ id }) => id));
  for (const { id } of candidates) if (!current.has(id)) storage.remove(`work.${id}`);
}

/** Store an entry. If storage is full, delete past runs, undo steps and superseded inputs.
 * @param {string} name @param {string} text */
export function keep(name, text) {
  storage.write(name, text);
  for (const spare of ["ran.", "failing.", "undo."])
    if (!storage.saveTheRest()) storage.names(spare).forEach(storage.remove);
  if (!storage.saveTheRest()) removeSuperseded(labels());
  retry();
}

export const retry = () => update({ unsaved: !storage.saveTheRest() });

/** What storing a Work replaces or supersedes, if anything. @param {Work} work */
function storedVersion({ id, from }) {
  const before = (loadWork(id) ?? loadWork(from?.split("@")[0] ?? ""))?.present;
  return before && (before.id === id || versionOf(before) === from) ? [before] : [];
}

/** Before a Work is stored, keep any text that it would lose as another entry of the Recent list.
 * @param {Work} work */
function setAside(work) {
  const versions = earlier[0]?.id === work.id ? earlier : storedVersion(work);
  const lost = versions.find((version) => losesText(version, work));
  const fullest = versions.at(-1);
  const isShrinking = !lost && fullest && work.given && work.text.length < fullest.text.length;
  earlier = isShrinking ? [work, fullest] : [work];
  if (lost) keepCopy(lost, work);
}

/** Store a version under a new id, unless its text is stored somewhere that `work` won't replace.
 * @param {Work} lost @param {Work} work */
export function keepCopy(lost, work) {
  const piece = packWork({ ...lost, id: newId(), from: null }, storage.tabId);
  const { id, digest, scope, unread } = labelOf(piece);
  const isKept = withoutSuperseded(labels())
    .filter(
      (label) => label.id !== work.id && versionOf(label) !== work.from && label.example === null,
    )
    .some((label) => label.digest === digest && label.scope === scope && label.unread === unread);
  if (!isKept) keep(`work.${id}`, piece);
}

/** Let a Work be saved with no backup of the text it replaces, which has moved to another Work.
 * @param {Work} work */
export function restored(work) {
  earlier = [work];
}

/** @param {History<Work>} history */
export function saveWork(history) {
  const { present } = history;
  if (!claimed.has(present.id) || stored.has(present)) return;
  if ((load(`work.${present.id}`, labelOf)?.at ?? 0) > present.at) return;
  if (undoDue && undoDue.present.puzzle !== present.puzzle) saveUndo();
  setAside(present);
  keep(`work.${present.id}`, packWork(present, storage.tabId));
  stored.add(present);
  if (!undoDue) setTimeout(saveUndo, UNDO_PAUSE_MS);
  undoDue = history;
}

function saveUndo() {
  if (!undoDue) return;
  const { id, puzzle } = undoDue.present;
  const steps = JSON.stringify(nearestSteps(undoDue, ROOM_FOR_UNDO));
  undoDue = null;
  const all = labels();
  for (const [place, label] of all.entries())
    if (label.puzzle === puzzle && (place > 3 || claimed.has(label.id)))
      storage.remove(`undo.${label.id}`);
  removeSuperseded(all.slice(MOST_KEPT_WHOLE));
  storage.writeIfRoom(`undo.${id}`, steps);
}

function saveAttempts() {
  if (state.visit) return;
  const { id, puzzle, scope } = currentWork();
  const changed = Object.entries(state.attempts).filter(
    ([key, history]) => key.startsWith(`${scope}.`) && !stored.has(history),
  );
  for (const [key, history] of changed) {
    const steps = nearestSteps(history, ROOM_FOR_ATTEMPT_UNDO);
    keep(`attempt.${key}`, JSON.stringify({ ...steps, present: history.present }));
    stored.add(history);
  }
  if (changed.length)
    storage.writeIfRoom(
      `traced.${puzzle}`,
      JSON.stringify({ id, puzzle, at: Date.now(), tracing: true }),
    );
}

/** @param {string} name */
function takeUpAttempt(name) {
  const key = name.slice("attempt.".length);
  /** @type {History<Attempt> | null} */
  const theirs = load(name, JSON.parse);
  if (!theirs) return;
  const history = key in state.attempts ? record(state.attempts[key], theirs.present) : theirs;
  stored.add(history);
  update({ attempts: { ...state.attempts, [key]: history } });
}

/** Record how the user came to know the answers of boards. Only the first time counts.
 * @param {string[]} boards @param {"solved" | "shown"} how */
export function learn(boards, how) {
  const fresh = boards.filter((board) => !state.known[board]);
  for (const board of fresh) storage.write(`known.${board}`, how);
  if (!fresh.length) return;
  update({ known: { ...state.known, ...Object.fromEntries(fresh.map((board) => [board, how])) } });
  retry();
}

function takeUpKnown() {
  const known = storage.names("known.").map((name) => [name.split(".")[1], storage.read(name)]);
  update({ known: Object.fromEntries(known) });
}

/** Stop saving a Work, and remove it. @param {string} id */
export function removeWork(id) {
  for (const kind of ["work", "undo"]) storage.remove(`${kind}.${id}`);
  claimed.delete(id);
  if (earlier[0]?.id === id) earlier = [];
}

export const savedName = () => storage.read("name") ?? "";

/** @param {string} name */
export const saveName = (name) => storage.writeIfRoom("name", name);

/** @param {string} text */
function migrate(text) {
  const { works, attempts, tokens, onShow } = fromVersion1(text, boot.puzzles);
  const pieces = [
    ...works.flatMap(({ past, present, future }) => [
      [`work.${present.id}`, packWork(present, "")],
      [`undo.${present.id}`, JSON.stringify({ past, future })],
    ]),
    ...attempts.map(({ name, history }) => [
      `attempt.${OWN_SCOPE}.${name}`,
      JSON.stringify(history),
    ]),
  ];
  for (const [name, piece] of pieces) if (storage.read(name) === null) storage.write(name, piece);
  // A tab that was open across the upgrade has its own Work's link in its address.
  if (!history.state && tokens.includes(location.hash.slice(1)))
    history.replaceState({ work: onShow }, "");
}

export function startSaving() {
  storage.takeVersion1(migrate);
  retry();
  for (const name of storage.names("attempt.")) takeUpAttempt(name);
  takeUpKnown();
  storage.onOtherTabs((name) => {
    if (name.startsWith("known.")) takeUpKnown();
    if (name.startsWith("attempt.")) takeUpAttempt(name);
    if (state.unsaved) retry();
  });
  onChange(() => state.work, saveWork);
  effect(saveAttempts);
  addEventListener("pagehide", saveUndo);
}
