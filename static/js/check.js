/** The entry point of "Check my program". */
import { Latest } from "./api.js";
import { boot, t } from "./boot.js";
import { byId, copy, el, setText, show } from "./dom.js";
import { showFigure } from "./views/figure.js";
import { mistakeItem } from "./views/mistake.js";

const doctor = new Latest("diagnose");
const form = byId("outputs", HTMLFormElement);

for (const button of form.querySelectorAll("button[data-copies]")) {
  const text = byId(button.getAttribute("data-copies") ?? "").textContent ?? "";
  button.addEventListener("click", () => copy(text, /** @type {HTMLElement} */ (button)));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const outputs = [...form.querySelectorAll("textarea")].map(({ value }) => value);
  doctor.ask({ puzzle: boot.puzzle, outputs }, (reply) => {
    setText("output-error", reply.error?.message ?? "");
    show("diagnosis", !reply.error);
    if (reply.error) return;
    const { passed, message, figure, text, token, mistakes } = reply.data;
    setText("diagnosis-message", message);
    byId("diagnosis-message").className = passed ? "good" : "bad";
    show("counterexample", !passed);
    if (!passed) {
      const canvas = el("canvas", {
        id: "board",
        className: "figure",
        role: "img",
        ariaLabel: message,
      });
      byId("figure").replaceChildren(canvas);
      showFigure(canvas, figure);
      setText("failing-input", text);
      byId("mistakes").replaceChildren(...mistakes.map(mistakeItem.bind(null, boot.puzzle)));
      show("mistakes-title", mistakes.length);
      setText("no-mistake", mistakes.length ? "" : t("ui.no-mistake"));
      byId("open-case", HTMLAnchorElement).href = `${boot.root}#${token}`;
    }
    byId("diagnosis").focus();
  });
});
