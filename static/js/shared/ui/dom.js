/** Small helpers over the DOM. None of them parses text as HTML. */
import { t } from "../boot.js";

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_type] Tells the type checker what the template holds.
 * @returns {T}
 */
export function byId(id, _type) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {object} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Unchanged text is left alone, since a screen reader would read it out again.
 * @param {string} id @param {string} text */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Show or hide an element. If it has the focus, that moves to the region round it first, or a
 * keyboard user would be sent back to the top of the page.
 * @param {string} id @param {unknown} visible */
export function show(id, visible) {
  const element = byId(id);
  if (!visible && element.contains(document.activeElement)) {
    const region = element.parentElement?.closest("[tabindex='-1']");
    if (region instanceof HTMLElement) region.focus({ preventScroll: true });
  }
  element.hidden = !visible;
}

/** @param {string} id @param {unknown} enabled */
export function enable(id, enabled) {
  byId(id).setAttribute("aria-disabled", String(!enabled));
}

/** @param {string} id @param {() => unknown} action */
export function onClick(id, action) {
  byId(id).addEventListener("click", () => {
    if (byId(id).getAttribute("aria-disabled") !== "true") action();
  });
}

/** @param {string} id A group of radio buttons. @param {(value: string) => unknown} action */
export function onChoice(id, action) {
  byId(id).addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) action(target.value);
  });
}

/** @param {string} id A group of radio buttons. @param {string} value */
export function choose(id, value) {
  for (const input of byId(id).querySelectorAll("input")) input.checked = input.value === value;
}

/** @param {string} name @param {string} value @param {(Node | string)[]} content */
export function radio(name, value, ...content) {
  return el("label", {}, el("input", { type: "radio", name, value }), ...content);
}

/** Say something to a screen reader. @param {string} text */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** Copy text, and say so on the button that asked.
 * @param {string} text @param {HTMLElement} button */
export async function copy(text, button) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP has no clipboard API, so copy from a hidden text box. It goes beside the button,
    // because nothing outside an open dialog can be selected.
    const box = el("textarea", { value: text, className: "unseen", readOnly: true });
    button.after(box);
    box.select();
    copied = document.execCommand("copy");
    box.remove();
    button.focus();
  }
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = copied ? t("ui.copied") : t("ui.copy-failed");
  announce(button.textContent);
  setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), 1500);
}

/** @param {Blob} content @param {string} name */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {EventTarget | null} target */
export const isTextField = (target) =>
  target instanceof Element &&
  target.matches(
    "[contenteditable], textarea, select, input:not([type=radio], [type=checkbox], [type=range])",
  );

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;
