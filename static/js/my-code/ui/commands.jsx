/** How to check a program from the command line. */
import { t } from "../../shared/boot.js";
import { state } from "../../shared/state.js";
import { CopyButton } from "../../shared/ui/controls.jsx";
import { currentLanguage } from "../shown.js";

const FILE_NAMES = { python: "main.py", java: "Main.java", cpp: "main.cpp", javascript: "main.js" };

/** The commands, which work as typed in a Unix shell, the Command Prompt and PowerShell. */
function commands() {
  const language = currentLanguage();
  const [python, folder] = /Windows/.test(navigator.userAgent)
    ? ["py", ".\\.venv\\Scripts\\"]
    : ["python3", ".venv/bin/"];
  const program = language === "other" ? "-- ./main" : FILE_NAMES[language];
  return [
    `${python} -m venv .venv`,
    `${folder}pip install .`,
    `${folder}gridtrace check ${state.puzzle.id} --open ${program}`,
  ].join("\n");
}

/** @param {{id: string, why: string}} props */
export const Commands = ({ id, why }) => (
  <>
    <div class="row spread links">
      <h2>{t("ui.check-more")}</h2>
      <CopyButton id={`copy-${id}`} text={commands} />
    </div>
    <p>{why}</p>
    <pre id={id} tabIndex={0}>
      {commands()}
    </pre>
  </>
);
