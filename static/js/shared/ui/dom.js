/** Small helpers over the DOM. None of them parses text as HTML. */
import { t } from "../boot.js";

/** Find an element that the page must have. @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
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

/** When the element with the focus is hidden, move the focus to the card round it. Otherwise a
 * keyboard user would be sent back to the top of the page. */
export function keepFocusInCards() {
  /** @param {EventTarget | null} element */
  function leave(element) {
    const hidden = element instanceof Element ? element.closest("[hidden]") : null;
    const card = hidden?.parentElement?.closest("[tabindex='-1']");
    if (card instanceof HTMLElement) card.focus({ preventScroll: true });
  }
  // Chromium blurs an element as soon as it is hidden. Other browsers may leave it focused.
  addEventListener("focusout", ({ target }) =>
    queueMicrotask(() => document.activeElement === document.body && leave(target)),
  );
  new MutationObserver(() => leave(document.activeElement)).observe(document.body, {
    subtree: true,
    attributeFilter: ["hidden"],
  });
}

/** Say something to a screen reader. @param {string} text */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** How long a button says that it has copied. */
export const COPIED_MS = 1500;

/** Copy text. Returns the words that say whether that worked, for the button that asked.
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
  const result = copied ? t("ui.copied") : t("ui.copy-failed");
  announce(result);
  return result;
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
