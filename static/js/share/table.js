/** Several people's links, judged one after another. @import {TableRow} from "../shared/types.js" */

import { insist } from "../documents/solve.js";
import { onChange } from "../shared/signals.js";
import { state, update } from "../shared/state.js";

/** Going back to a table does not judge it all again. @type {Map<string, TableRow>} */
const judged = new Map();

/** Judge the first link that has yet to be. That changes the table, which brings on the next. */
async function judgeNext() {
  const { table } = state;
  const at = table?.findIndex(({ review, problem }) => !review && !problem) ?? -1;
  if (!table || at < 0) return;
  const { token, link = "" } = table[at];
  let row = judged.get(token ?? "");
  if (!row) {
    const reply = await insist("review", { text: token ?? link }, () => state.table === table);
    row = reply.error ? { problem: reply.error.message } : { token, review: reply.data };
    if (token && !reply.error) judged.set(token, row);
  }
  if (state.table === table) update({ table: table.with(at, row) });
}

export const startReviewing = () => onChange(() => state.table, judgeNext);
