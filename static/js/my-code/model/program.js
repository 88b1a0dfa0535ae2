/** The user's program as it is stored, with those that it replaced. See docs/storage.md.
 * @typedef {{source: string, earlier: string[]}} Program */

const MOST_EARLIER = 10;

/** @param {string} source */
const linesOf = (source) => source.match(/[^\s#/].*/g) ?? [];

/** Whether a change leaves less than half of the lines, as pasting over them does and as indenting
 * or commenting them does not.
 * @param {string} before @param {string} after */
function isReplacement(before, after) {
  const [old, now] = [linesOf(before), new Set(linesOf(after))];
  return old.length > 2 && old.filter((line) => now.has(line)).length < old.length / 2;
}

/** @param {Program} program @param {string} source @returns {Program} */
export function replaced({ source: before, earlier }, source) {
  const kept = [...new Set([before, ...earlier])].filter((one) => one.trim() && one !== source);
  return { source, earlier: kept.slice(0, MOST_EARLIER) };
}

/** @param {Program} program @param {string} source @returns {Program} */
export const edited = (program, source) =>
  isReplacement(program.source, source)
    ? replaced(program, source)
    : { source, earlier: program.earlier };
