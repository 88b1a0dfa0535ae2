/** The table of people by cases.
 * @import {Review, TableRow} from "../../shared/types.js"
 * @typedef {TableRow & {name: string}} Named
 * @typedef {{token: string, name: string, review: Review}} Person */

import { goHome, goToAttempt } from "../../documents/navigation.js";
import { t } from "../../shared/boot.js";
import { effect } from "../../shared/signals.js";
import { state } from "../../shared/state.js";
import { byId, el, onClick, setText, show } from "../../shared/ui/dom.js";
import { startReviewing } from "../table.js";

const MARKS = {
  right: ["✓", "ui.table.right"],
  wrong: ["✕", "ui.table.wrong"],
  revealed: ["⚑", "ui.table.revealed"],
  unfinished: ["…", "ui.table.unfinished"],
  unknown: ["?", "ui.table.unknown"],
};

/** @param {Named} link */
function nameCell({ name, token, review }) {
  if (!token || !review) return el("th", { scope: "row" }, name);
  const onclick = () => goToAttempt(token, 0);
  const open = el("button", { type: "button", className: "cell-link", onclick }, name);
  return el("th", { scope: "row" }, open);
}

/** @param {Person} person */
function personRow(person) {
  const { token, name, review } = person;
  const cells = review.cases.map((one, index) => {
    const status = one.revealed ? "revealed" : one.status;
    if (!status) return el("td", { className: "muted" }, "–");
    const [mark, code] = MARKS[status];
    const ariaLabel = t("ui.table.cell", { name, case: index + 1, status: t(code) });
    const onclick = () => goToAttempt(token, index);
    const button = el("button", { type: "button", ariaLabel, onclick }, mark);
    button.dataset.status = status;
    return el("td", {}, button);
  });
  return el("tr", {}, nameCell(person), ...cells);
}

/** The head and body of the table of one set of cases. @param {Person[]} people */
function tableParts(people) {
  const headings = people[0].review.cases.map(({ size }, at) =>
    el(
      "th",
      { scope: "col" },
      t("ui.case", { case: at + 1 }),
      el("small", { className: "muted" }, size),
    ),
  );
  return [
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, t("ui.table.name")), ...headings)),
    el("tbody", {}, ...people.map(personRow)),
  ];
}

/** @param {Named} link */
function otherRow(link) {
  const why = link.problem ?? (link.review ? t("ui.table.no-attempts") : t("ui.table.loading"));
  const name = link.review?.title || link.name;
  return el("tr", {}, nameCell({ ...link, name }), el("td", { className: "muted problem" }, why));
}

/** @param {string} caption @param {Node[]} parts */
const captioned = (caption, parts) =>
  el("div", { className: "scrolls" }, el("table", {}, el("caption", {}, caption), ...parts));

/** @param {Named} link @returns {link is Person} */
const isPerson = (link) => Boolean(link.review?.cases.some(({ status }) => status));

/** Each set of cases has its own table, so that a case has the number that its people saw. The
 * set with the most people comes first, and of equal ones the one that was sent last. */
function render() {
  show("table", state.table);
  if (!state.table) return;
  const links = state.table.map((link, place) => ({
    ...link,
    name: link.review?.name || t("ui.table.person", { n: place + 1 }),
  }));
  const [people, rest] = [links.filter(isPerson), links.filter((link) => !isPerson(link))];
  const [first, ...others] = [...new Set(people.map(({ review }) => review.set).reverse())]
    .map((set) => people.filter(({ review }) => review.set === set))
    .sort((a, b) => b.length - a.length);
  /** @param {Person[]} set */
  const titleOf = (set) => set.find(({ review }) => review.title)?.review.title ?? "";
  setText("table-title", first ? titleOf(first) : "");
  byId("people").replaceChildren(...(first ? tableParts(first) : []));
  byId("other-links").replaceChildren(
    ...others.map((set) =>
      captioned(
        [t("ui.table.other-set"), titleOf(set)].filter(Boolean).join(": "),
        tableParts(set),
      ),
    ),
    rest.length
      ? captioned(t("ui.table.other-links"), [el("tbody", {}, ...rest.map(otherRow))])
      : "",
  );
}

export function startTable() {
  onClick("leave-table", goHome);
  startReviewing();
  effect(render);
}
