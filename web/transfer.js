// Files, the clipboard and the printer.

import { all, byId, patch } from "./dom.js";

// Past Python's limit, so that Python does the refusing, yet a film is not read whole.
const MOST_BYTES_READ = 2 << 20;

/** @type {View["links"]} */
let links = {};

/** @param {(command: Command) => void} send */
export function listenToTransfers(send) {
  /** @param {File | undefined} file */
  function open(file) {
    if (!file) return;
    for (const dialog of /** @type {HTMLDialogElement[]} */ (all("dialog"))) dialog.close();
    const reader = new FileReader();
    reader.onloadend = () =>
      send({ do: "open-file", name: file.name, base64: String(reader.result ?? "").split(",")[1] ?? "" });
    reader.readAsDataURL(file.slice(0, MOST_BYTES_READ));
  }

  const chooser = byId("file");
  byId("open-file").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    open(chooser.files?.[0]);
    chooser.value = "";
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });

  byId("copy-seed").addEventListener("click", () => copy(byId("seed"), byId("copy-seed")));
  for (const button of all("[data-link]")) {
    button.addEventListener("click", () => {
      const field = byId("link");
      field.value = `${location.href.split("#")[0]}#${links[button.dataset.link ?? ""] ?? ""}`;
      field.hidden = false;
      void copy(field, button);
    });
  }
  byId("menu").addEventListener("close", () => (byId("link").hidden = true));
}

/** @param {PageReport} report */
export function deliver({ view, download, print: sheet }) {
  links = view?.links ?? links;
  if (download) {
    const href = URL.createObjectURL(new Blob([download.text], { type: download.type }));
    Object.assign(document.createElement("a"), { href, download: download.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  if (view) patch(byId("sheet"), sheet ? [sheet] : []);
  if (sheet) print();
}

/**
 * @param {HTMLInputElement} field
 * @param {HTMLElement} button
 */
async function copy(field, button) {
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain http has no clipboard object. If the old way fails too, the text is at least selected.
    field.select();
    if (!document.execCommand("copy")) return;
  }
  const label = (button.dataset.label ??= button.textContent ?? "");
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = label), 1500);
}
