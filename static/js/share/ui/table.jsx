/** The table of people by cases.
 * @import {Review, TableRow} from "../../shared/types.js"
 * @typedef {TableRow & {name: string}} Named
 * @typedef {{token: string, name: string, review: Review}} Person */

import { goHome, goToAttempt } from "../../documents/navigation.js";
import { t } from "../../shared/boot.js";
import { state } from "../../shared/state.js";
import { Button } from "../../shared/ui/controls.jsx";

const MARKS = {
  right: ["✓", "ui.table.right"],
  wrong: ["✕", "ui.table.wrong"],
  revealed: ["⚑", "ui.table.revealed"],
  unfinished: ["…", "ui.table.unfinished"],
  unknown: ["?", "ui.table.unknown"],
};

/** @param {Named} link */
const nameCell = ({ name, token, review }) => (
  <th scope="row">
    {token && review ? (
      <Button class="cell-link" act={() => goToAttempt(token, 0)} label={name} />
    ) : (
      name
    )}
  </th>
);

/** @param {Person} person */
function personRow(person) {
  const { token, name, review } = person;
  const cells = review.cases.map((one, index) => {
    const status = one.revealed ? "revealed" : one.status;
    if (!status) return <td class="muted">–</td>;
    const [mark, code] = MARKS[status];
    const label = t("ui.table.cell", { name, case: index + 1, status: t(code) });
    return (
      <td>
        <Button
          aria-label={label}
          data-status={status}
          act={() => goToAttempt(token, index)}
          label={mark}
        />
      </td>
    );
  });
  return (
    <tr>
      {nameCell(person)}
      {cells}
    </tr>
  );
}

/** The head and body of the table of one set of cases. @param {Person[]} people */
const tableParts = (people) => [
  <thead>
    <tr>
      <th scope="col">{t("ui.table.name")}</th>
      {people[0].review.cases.map(({ size }, at) => (
        <th scope="col">
          {t("ui.case", { case: at + 1 })}
          <small class="muted">{size}</small>
        </th>
      ))}
    </tr>
  </thead>,
  <tbody>{people.map(personRow)}</tbody>,
];

/** @param {Named} link */
function otherRow(link) {
  const why = link.problem ?? (link.review ? t("ui.table.no-attempts") : t("ui.table.loading"));
  return (
    <tr>
      {nameCell({ ...link, name: link.review?.title || link.name })}
      <td class="muted problem">{why}</td>
    </tr>
  );
}

/** @param {string} caption @param {import("preact").ComponentChildren} parts */
const captioned = (caption, parts) => (
  <div class="scrolls">
    <table>
      <caption>{caption}</caption>
      {parts}
    </table>
  </div>
);

/** @param {Named} link @returns {link is Person} */
const isPerson = (link) => Boolean(link.review?.cases.some(({ status }) => status));

/** @param {Person[]} set */
const titleOf = (set) => set.find(({ review }) => review.title)?.review.title ?? "";

/** Each set of cases has its own table, so that a case has the number that its people saw. The
 * set with the most people comes first, and of equal ones the one that was sent last. */
export function Table() {
  if (!state.table) return null;
  const links = state.table.map((link, place) => ({
    ...link,
    name: link.review?.name || t("ui.table.person", { n: place + 1 }),
  }));
  const [people, rest] = [links.filter(isPerson), links.filter((link) => !isPerson(link))];
  const [first, ...others] = [...new Set(people.map(({ review }) => review.set).reverse())]
    .map((set) => people.filter(({ review }) => review.set === set))
    .sort((a, b) => b.length - a.length);
  return (
    <section id="table" class="card" aria-labelledby="table-heading">
      <div class="row spread wraps">
        <h2 id="table-heading">
          {t("ui.table")} <span class="muted">{first && titleOf(first)}</span>
        </h2>
        <Button id="leave-table" act={goHome} label={t("ui.my-work")} />
      </div>
      <div class="scrolls">
        <table id="people">{first && tableParts(first)}</table>
      </div>
      <p class="muted">{t("ui.table-help")}</p>
      <div>
        {others.map((set) =>
          captioned(
            [t("ui.table.other-set"), titleOf(set)].filter(Boolean).join(": "),
            tableParts(set),
          ),
        )}
        {rest.length > 0 &&
          captioned(t("ui.table.other-links"), <tbody>{rest.map(otherRow)}</tbody>)}
      </div>
    </section>
  );
}
