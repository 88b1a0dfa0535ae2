/** Keeping the verdict on show in step with the attempt on show. Verdicts are not stored: they are
 * asked for again after a reload or a change of case, and so come in the page's language.
 * @import {Attempt, Verdict} from "../shared/types.js" */

import { REMEDY, WHERE } from "../board/shown.js";
import { caseNames } from "../documents/model/document.js";
import { Latest } from "../shared/api.js";
import { effect } from "../shared/signals.js";
import { currentAttempt, currentWork, questionOf, state, update } from "../shared/state.js";
import { essentials } from "./model/attempt.js";
import { amendAttempt, learnSolved } from "./tracing.js";

const judge = new Latest("judge");

/** Choose the hints that a new verdict opens with. Someone else's attempt gets every hint. So does
 * a pasted one, unless it is only a number or answers a challenge, which hints would spoil.
 * @param {Attempt} attempt @param {Verdict} verdict */
function firstSight({ made, by }, { status, kind, index }) {
  const { challenge, index: onShow } = currentWork();
  const showsAll = !challenge && (by !== null || (made === "text" && kind !== "number"));
  return {
    hints: showsAll ? REMEDY : made === "text" ? WHERE : 0,
    shown: index === onShow && (status === "right" || (showsAll && status === "wrong")),
  };
}

/** @param {string} question @param {Verdict} verdict */
function receive(question, verdict) {
  const attempt = currentAttempt();
  const mistakes = verdict.mistakes.filter(({ id }) => attempt.named?.includes(id) ?? true);
  const status = verdict.statuses[currentWork().index] ?? "unknown";
  const names = caseNames(currentWork().boards);
  const each = Object.entries(verdict.statuses).map(([at, one]) => [names[Number(at)], one]);
  const statuses = each.length > 1 ? Object.fromEntries(each) : null;
  update({ judged: { question, verdict: { ...verdict, mistakes } }, attemptError: "" });
  if (attempt.status !== status || (attempt.by !== null && !attempt.hints))
    amendAttempt({ status, ...firstSight(attempt, verdict) });
  if (statuses && JSON.stringify(statuses) !== JSON.stringify(attempt.statuses))
    amendAttempt({ statuses });
  learnSolved();
}

export function startJudging() {
  /** @type {Attempt | null} */
  let asked = null;
  effect(() => {
    const attempt = state.mode === "trace" && !currentWork().unread ? currentAttempt() : null;
    if (!attempt?.checked || attempt.mode !== attempt.made) {
      judge.cancel();
      asked = null;
      return;
    }
    const question = questionOf(attempt);
    if (state.judged?.question === question) asked = null;
    if (state.judged?.question === question || asked === attempt) return;
    asked = attempt;
    const { puzzle, boards, index } = currentWork();
    judge.ask({ puzzle, boards, case: index + 1, attempt: essentials(attempt) }, (reply) => {
      if (questionOf(currentAttempt()) !== question) return;
      if (reply.error) update({ attemptError: reply.error.message });
      else receive(question, reply.data);
    });
  });
}
