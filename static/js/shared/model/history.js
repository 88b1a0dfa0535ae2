/**
 * Undo and redo over immutable values.
 * @template T
 * @typedef {{past: T[], present: T, future: T[]}} History
 */

const DEPTH = 200;

/** @template T @param {T} present @returns {History<T>} */
export const begin = (present) => ({ past: [], present, future: [] });

/** A new entry. @template T @param {History<T>} history @param {T} present @returns {History<T>} */
export const record = (history, present) => ({
  past: [...history.past, history.present].slice(-DEPTH),
  present,
  future: [],
});

/** More of the same entry, such as the rest of a stroke.
 * @template T @param {History<T>} history @param {T} present @returns {History<T>} */
export const amend = (history, present) => ({ ...history, present });

/** @template T @param {History<T>} history @returns {History<T>} */
export function undo(history) {
  const { past, present, future } = history;
  if (!past.length) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

/** @template T @param {History<T>} history @returns {History<T>} */
export function redo(history) {
  const { past, present, future } = history;
  if (!future.length) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}

/** @template T, U @param {History<T>} history @param {(entry: T) => U} change @returns {History<U>} */
export const mapHistory = ({ past, present, future }, change) => ({
  past: past.map(change),
  present: change(present),
  future: future.map(change),
});
