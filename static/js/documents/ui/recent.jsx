/** The menu of the user's earlier work. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { boot, puzzleNamed, t } from "../../shared/boot.js";
import { derived } from "../../shared/signals.js";
import { currentWork, state } from "../../shared/state.js";
import { Button, MenuButton } from "../../shared/ui/controls.jsx";
import { closingMenu } from "../../shared/ui/menus.js";
import { goToWork } from "../navigation.js";
import { forget, listRecent } from "../recent.js";

const SHORT_LIST = 6;
/** Work from version 1 of the storage has a stand-in time of 1 or 2, which is not shown. */
const FIRST_REAL_TIME = 1000;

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
  const remove = () => confirm(t("ui.recent.confirm", { name })) && forget(label);
  return (
    <div key={id} class="row">
      <Button aria-current={id === currentId()} act={closingMenu(() => goToWork(id))}>
        <strong>{name}</strong>
        <small>{details.filter(Boolean).join(" · ")}</small>
        {excerpt && (
          <code>
            {t("ui.line", { line: excerpt.line })} {excerpt.text}
          </code>
        )}
      </Button>
      <Button class="icon" aria-label={t("ui.recent.remove", { name })} act={remove}>
        ✕
      </Button>
    </div>
  );
}

const currentId = derived(() => currentWork().id);

export function Recent() {
  const { recent } = state;
  // The list that was last shown whole. Each opening makes a new list, which is short again.
  const [whole, setWhole] = useState(/** @type {typeof recent | null} */ (null));
  const listed = whole === recent ? recent : recent.slice(0, SHORT_LIST);
  const menu = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(
    () => menu.current?.children[SHORT_LIST]?.querySelector("button")?.focus(),
    [whole],
  );
  return (
    <>
      <MenuButton menu="recent" onOpen={listRecent} label={t("ui.recent")} />
      <div id="recent" class="menu" ref={menu} hidden>
        {listed.map(entry)}
        {!recent.length && <p class="muted">{t("ui.recent.empty")}</p>}
        {listed.length < recent.length && (
          <Button act={() => setWhole(recent)} label={t("ui.recent.all", { n: recent.length })} />
        )}
      </div>
    </>
  );
}
