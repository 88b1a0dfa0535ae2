/** Signals as the page uses them: as an object's fields, with effects that wait for an event's end. */
import { batch, computed, effect as eagerEffect, signal, untracked } from "@preact/signals";

/** Put each field of an object in a signal. Returns a read-only view, and the way to change it.
 * @template {object} S @param {S} initial
 * @returns {[Readonly<S>, (patch: Partial<S>) => void]} */
export function signalFields(initial) {
  const fields = new Map(Object.entries(initial).map(([name, value]) => [name, signal(value)]));
  const view = /** @type {S} */ ({});
  for (const [name, field] of fields) Object.defineProperty(view, name, { get: () => field.value });
  /** @param {Partial<S>} patch */
  const update = (patch) =>
    batch(() => {
      for (const [name, value] of Object.entries(patch)) {
        const field = fields.get(name);
        if (field) field.value = value;
      }
    });
  return [Object.freeze(view), update];
}

/** Cache a function of the state. Whatever calls it runs again only when its result changes.
 * @template T @param {() => T} compute @returns {() => T} */
export function derived(compute) {
  const result = computed(compute);
  return () => result.value;
}

/** Effects that are due, each with its place in the order of creation.
 * @type {[number, () => void][]} */
const due = [];
let created = 0;

function runDue() {
  for (const [, run] of due.splice(0).sort(([a], [b]) => a - b)) run();
}

/** Call `run` now, and again after anything that it read has changed.
 *
 * One event often makes several updates, and the state is consistent only after the last. So the
 * next run waits for a microtask, and then for `schedule` if that is given.
 * @param {() => unknown} run @param {(rerun: () => void) => unknown} [schedule] */
export function effect(run, schedule = (rerun) => rerun()) {
  const place = created++;
  function track() {
    let hasRun = false;
    eagerEffect(() => {
      // The second call reads no signal, which ends this subscription. `track` makes the next.
      if (!hasRun) {
        hasRun = true;
        try {
          run();
        } catch (error) {
          reportError(error); // Thrown on, it would stop this effect for good, and others that are due.
        }
      } else if (due.push([place, () => schedule(track)]) === 1) queueMicrotask(runDue);
    });
  }
  track();
}

/** Call `react` now, and whenever `select` gives another value. What `react` reads is not followed.
 * @template T @param {() => T} select @param {(value: T) => unknown} react */
export function onChange(select, react) {
  /** @type {T | symbol} */
  let last = Symbol();
  effect(() => {
    const value = select();
    if (value === last) return;
    last = value;
    untracked(() => react(value));
  });
}
