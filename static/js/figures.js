/** The entry point of the pages that only show still boards. */
import { boot } from "./boot.js";
import { showFigure } from "./views/figure.js";

document.querySelectorAll("canvas").forEach((canvas, index) => {
  showFigure(canvas, boot.figures[index]);
});
