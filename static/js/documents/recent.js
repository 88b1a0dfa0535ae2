/** The Recent list: which of the stored Work it shows, and removing from it.
 * @import {Label} from "./model/stored.js" */

import { update } from "../shared/state.js";
import * as storage from "../shared/storage.js";
import { OWN_SCOPE } from "./model/document.js";
import { sharedEnds } from "./model/pastes.js";
import { labels, loadWork, removeWork, retry } from "./saving.js";

const EXCERPT = 30;

/** The part of a text's line that is round one character. @param {string} text @param {number} at */
function excerptAt(text, at) {
  const lines = text.slice(0, at).split("\n");
  const column = lines[lines.length - 1].length;
  const [line] = text.slice(at - column).split("\n", 1);
  const start = Math.max(0, Math.min(column - EXCERPT / 2, line.length - EXCERPT));
  const end = start + EXCERPT;
  const shown = `${start ? "…" : ""}${line.slice(start, end)}${end < line.length ? "…" : ""}`;
  return { line: lines.length, text: shown };
}

/** Fill the Recent list, leaving out examples, random grids, blank texts and duplicates. An entry
 * that looks like another, or has no size, gets an excerpt of where it differs from the closest. */
export function listRecent() {
  const listed = new Set();
  const entries = labels().flatMap((label) => {
    const { id, example, size, cases, digest, scope } = label;
    if ((example !== null && cases === 1) || listed.has(digest + scope)) return [];
    listed.add(digest + scope);
    const { text = "", drawn = false } = loadWork(id)?.present ?? {};
    const looks = String([size, cases]);
    return drawn || text.trim() ? [{ label, text, looks }] : [];
  });
  const recent = entries.map(({ label, text, looks }) => {
    const alike = entries
      .filter((other) => other.label.puzzle === label.puzzle && other.text !== text)
      .filter((other) => label.unread || (other.looks === looks && !other.label.unread));
    const shared = alike.map((other) => sharedEnds(text, other.text).start);
    const parting = alike.length ? Math.max(...shared) : text.length >> 1;
    const at = Math.min(parting, text.trimEnd().length - 1);
    return {
      ...label,
      excerpt: text && (alike.length || label.unread) ? excerptAt(text, at) : null,
    };
  });
  update({ recent });
}

/** Remove an entry of the Recent list, with the copies that it stands for. @param {Label} label */
export function forget({ digest, scope }) {
  const sameScope = labels().filter((label) => label.scope === scope);
  for (const label of sameScope) if (label.digest === digest) removeWork(label.id);
  if (scope !== OWN_SCOPE && sameScope.every((label) => label.digest === digest))
    for (const name of storage.names(`attempt.${scope}.`)) storage.remove(name);
  retry();
  listRecent();
}
