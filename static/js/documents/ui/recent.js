/** The menu of the user's earlier work. */

import { boot, puzzleNamed, t } from "../../shared/boot.js";
import { onChange } from "../../shared/signals.js";
import { currentWork, state } from "../../shared/state.js";
import { byId, el } from "../../shared/ui/dom.js";
import { closeMenu, onMenu } from "../../shared/ui/menus.js";
import { goToWork } from "../navigation.js";
import { forget, listRecent } from "../recent.js";

const SHORT_LIST = 6;
/** Work from version 1 of the storage has a stand-in time of 1 or 2, which is not shown. */
const FIRST_REAL_TIME = 1000;

const menu = byId("recent");
const clock = new Intl.DateTimeFormat(boot.language, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/** @param {typeof state.recent[number]} label */
function entry(label) {
  const { id, puzzle, title, size, cases, unread, challenge, at, excerpt } = label;
  const name = title || `${puzzleNamed(puzzle).words.title} ${unread ? "" : size}`.trim();
  const details = [
    challenge && t("ui.challenge"),
    unread ? t("ui.recent.unread") : cases > 1 && t("ui.recent.cases", { n: cases }),
    at > FIRST_REAL_TIME && clock.format(at),
  ];
  const open = () => {
    closeMenu();
    goToWork(id);
  };
  const remove = () => confirm(t("ui.recent.confirm", { name })) && forget(label);
  return el(
    "div",
    { className: "row" },
    el(
      "button",
      { type: "button", onclick: open, ariaCurrent: String(id === currentWork().id) },
      el("strong", {}, name),
      el("small", {}, details.filter(Boolean).join(" · ")),
      excerpt ? el("code", {}, `${t("ui.line", { line: excerpt.line })} ${excerpt.text}`) : "",
    ),
    el(
      "button",
      {
        type: "button",
        className: "icon",
        onclick: remove,
        ariaLabel: t("ui.recent.remove", { name }),
      },
      "✕",
    ),
  );
}

/** @param {number} most */
function render(most) {
  const { recent } = state;
  menu.replaceChildren(...recent.slice(0, most).map(entry));
  if (!recent.length) menu.append(el("p", { className: "muted" }, t("ui.recent.empty")));
  if (recent.length <= most) return;
  const onclick = () => {
    render(recent.length);
    menu.children[most].querySelector("button")?.focus();
  };
  menu.append(el("button", { type: "button", onclick }, t("ui.recent.all", { n: recent.length })));
}

export function startRecent() {
  onMenu("recent", listRecent);
  if (!menu.hidden) listRecent(); // It was opened while this was loading.
  onChange(
    () => state.recent,
    () => render(SHORT_LIST),
  );
}
