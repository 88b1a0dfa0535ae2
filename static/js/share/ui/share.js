/** The Share dialog: links, pictures, and text for a post. */

import { solverTimeline, workingOnShow } from "../../board/shown.js";
import { effect, onChange } from "../../shared/signals.js";
import { currentWork, hasAttempt, state } from "../../shared/state.js";
import {
  byId,
  choose,
  copy,
  download,
  enable,
  onChoice,
  onClick,
  setText,
  show,
} from "../../shared/ui/dom.js";
import {
  beginSharing,
  endSharing,
  hasCodeToShare,
  includeSource,
  markdownPost,
  plainPost,
  saveGif,
  savePng,
  share,
  shorten,
  typeAlt,
  typeName,
  typeTitle,
} from "../sharing.js";

const field = (/** @type {string} */ id) => byId(id, HTMLInputElement);

/** @type {Blob | undefined} */
let pictured;

function renderLink() {
  const { url, qr } = state.sharing;
  field("link").value = url;
  for (const id of ["copy-link", "copy-markdown", "copy-text", "save-png", "save-gif"])
    enable(id, url);
  show("qr", qr);
  if (qr) byId("qr", HTMLImageElement).src = qr;
  show("no-qr", url && !qr);
}

function renderControls() {
  const { kind, canShorten, status, url } = state.sharing;
  choose("share-kinds", kind);
  show("gif-form", kind === "solution");
  show("source-field", kind === "code");
  show("for-posts", kind !== "code");
  field("with-source").checked = state.sharing.withSource;
  show("title-field", kind === "challenge");
  show("name-field", kind === "attempt");
  enable("shorten", canShorten && url);
  setText("share-status", status);
  for (const name of /** @type {const} */ (["alt", "title", "name"]))
    if (field(name).value !== state.sharing[name]) field(name).value = state.sharing[name];
}

/** A data address can be saved by a long press even in chat programs' own browsers. */
function renderPicture() {
  const { picture } = state.sharing;
  const image = byId("picture", HTMLImageElement);
  image.alt = picture?.alt ?? "";
  if (picture?.content === pictured) return;
  pictured = picture?.content;
  show("picture", false);
  if (!picture) return;
  const reader = new FileReader();
  reader.onload = () => {
    if (picture.content !== pictured) return;
    image.src = String(reader.result);
    show("picture", true);
  };
  reader.readAsDataURL(picture.content);
}

function offerAllSteps() {
  const last = (workingOnShow() ?? solverTimeline())?.last ?? 0;
  Object.assign(field("first"), { max: last, value: 0 });
  Object.assign(field("last"), { max: last, value: last });
}

function openShare() {
  byId("share-dialog", HTMLDialogElement).showModal();
  beginSharing();
  offerAllSteps();
  show("share-kinds-solution", !currentWork().challenge);
  show("share-kinds-code", state.mode === "code" && hasCodeToShare());
  show("share-kinds-attempt", hasAttempt());
}

export function startShare() {
  for (const id of ["share", "send-attempt"]) onClick(id, openShare);
  onChoice("share-kinds", (kind) => share(/** @type {typeof state.sharing.kind} */ (kind)));
  onClick("shorten", shorten);
  onChoice("source-field", () => includeSource(field("with-source").checked));
  onClick("save-png", savePng);
  byId("gif-form").addEventListener("submit", (event) => {
    event.preventDefault();
    saveGif(field("first").valueAsNumber, field("last").valueAsNumber);
  });
  field("link").addEventListener("focus", () => field("link").select());
  field("alt").addEventListener("input", () => typeAlt(field("alt").value));
  field("title").addEventListener("input", () => typeTitle(field("title").value));
  field("name").addEventListener("input", () => typeName(field("name").value));
  const copies = {
    "copy-link": () => state.sharing.url,
    "copy-markdown": markdownPost,
    "copy-text": plainPost,
  };
  for (const [id, text] of Object.entries(copies)) onClick(id, () => copy(text(), byId(id)));
  byId("share-dialog").addEventListener("close", endSharing);

  effect(offerAllSteps);
  effect(renderLink);
  effect(renderControls);
  effect(renderPicture);
  onChange(
    () => state.sharing.download,
    () => {
      if (state.sharing.download)
        download(state.sharing.download.content, state.sharing.download.name);
    },
  );
}
