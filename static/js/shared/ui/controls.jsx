/** The controls that several features use.
 * @import {ButtonHTMLAttributes, ComponentChildren} from "preact"
 * @typedef {Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> & {off?: boolean,
 *   act?: (button: HTMLElement) => unknown, label?: ComponentChildren}} ButtonProps */

import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../boot.js";
import { byId, COPIED_MS, copy } from "./dom.js";
import { closingMenu, toggleMenu } from "./menus.js";
import { focusBoard } from "./refs.js";

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  minus: "M5 12h14",
  plus: "M5 12h14M12 5v14",
  left: "m15 5-8 7 8 7",
  right: "m9 5 8 7-8 7",
  north: "M12 20V4m-6 6 6-6 6 6",
  east: "M4 12h16m-6-6 6 6-6 6",
  south: "M12 4v16m-6-6 6 6 6-6",
  west: "M20 12H4m6-6-6 6 6 6",
  skip: "m5 5 7 7-7 7m7-14 7 7-7 7",
  close: "m6 6 12 12M18 6 6 18",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.5M12 18.5v.1",
};

/** A button that keeps the focus while it is `off`, as a disabled one would not.
 * @param {ButtonProps} props */
export const Button = ({ act, off, label, children = label, ...rest }) => (
  <button
    type="button"
    aria-disabled={off}
    onClick={(event) => off || act?.(event.currentTarget)}
    {...rest}
  >
    {children}
  </button>
);

/** @param {ButtonProps & {icon: keyof typeof ICONS, label: string}} props */
export const IconButton = ({ icon, label, ...rest }) => (
  <Button class="icon" aria-label={label} title={label} {...rest}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[icon]} />
    </svg>
  </Button>
);

/** A button that copies text, and says for a moment whether that worked.
 * @param {ButtonProps & {text: () => string}} props */
export function CopyButton({ text, label = t("ui.copy"), ...rest }) {
  const [result, setResult] = useState("");
  /** @param {HTMLElement} button */
  async function act(button) {
    setResult(await copy(text(), button));
    setTimeout(setResult, COPIED_MS, "");
  }
  return <Button act={act} {...rest} label={result || label} />;
}

/** A button that opens the element whose id is `menu`.
 * @param {ButtonProps & {menu: string, onOpen?: () => void}} props */
export const MenuButton = ({ menu, onOpen, ...rest }) => (
  <Button
    id={`${menu}-button`}
    class="opens"
    aria-controls={menu}
    aria-expanded="false"
    act={(button) => toggleMenu(button, byId(menu), onOpen)}
    {...rest}
  />
);

/** @param {{id?: string, name: string, detail: string, act: () => unknown}} props */
export const MenuItem = ({ id, name, detail, act }) => (
  <Button id={id} act={closingMenu(act)}>
    <strong>{name}</strong>
    <small>{detail}</small>
  </Button>
);

/** An input that reports its text as it is typed.
 * @param {import("preact").AllHTMLAttributes<HTMLInputElement>
 *   & {onText: (text: string) => unknown}} props */
export const Field = ({ onText, ...rest }) =>
  h("input", { ...rest, onInput: (event) => onText(event.currentTarget.value) });

/** Returns a function that renders the component again. An action may refuse a choice, and the
 * browser's own tick must then be taken back although the state has not changed. */
export function useRefresh() {
  const [, setCount] = useState(0);
  return () => setCount((count) => count + 1);
}

/** A row of radio buttons. With `forBoard`, a click hands the focus back to the board, so that
 * the arrows move there and not in the row.
 * @template {string} T
 * @param {{id: string, label: string, value: string, onPick: (value: T) => unknown, class?: string,
 *   choices: {[choice in T]?: ComponentChildren}, attributesOf?: (choice: T) => object,
 *   hidden?: boolean, forBoard?: boolean, box?: import("preact").Ref<HTMLDivElement>}} props */
export function Segments(props) {
  const { id, label, value, onPick, choices, attributesOf, hidden, forBoard, box } = props;
  const refresh = useRefresh();
  const entries = /** @type {[T, ComponentChildren][]} */ (Object.entries(choices));
  const onClick = (/** @type {MouseEvent} */ { detail }) =>
    forBoard && detail && focusBoard({ preventScroll: true });
  return (
    <div
      id={id}
      class={`segments ${props.class ?? ""}`}
      role="radiogroup"
      aria-label={label}
      hidden={hidden}
      ref={box}
      onChange={refresh}
      onClickCapture={onClick}
    >
      {entries.map(([choice, content]) => (
        <label key={choice} id={`${id}-${choice}`} {...attributesOf?.(choice)}>
          <input
            type="radio"
            name={id}
            value={choice}
            checked={choice === value}
            onChange={() => onPick(choice)}
          />
          {content}
        </label>
      ))}
    </div>
  );
}

/** @param {{id: string, title: string}} props */
export const DialogTop = ({ id, title }) => (
  <form method="dialog" class="row spread">
    <h2 id={id}>{title}</h2>
    <IconButton type="submit" icon="close" label={t("ui.close")} />
  </form>
);

/** Make a form's submit handler, which keeps the browser on the page.
 * @param {() => unknown} action @returns {(event: Event) => void} */
export const submitting = (action) => (event) => {
  event.preventDefault();
  action();
};
