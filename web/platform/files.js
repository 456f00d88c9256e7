// Files in and out, and the printer.

import { openDialog } from "../view/dialogs.js";
import { byId, patch } from "../view/dom.js";
import { linkTo } from "./address.js";
import { offerToCopy } from "./share.js";

// More than Python's limit for any file, so that Python does the refusing, and a huge file is not read whole.
const MOST_BYTES_READ = (128 << 20) + 1;
const PICTURE_WIDTH = 1200;

/** @param {Send} send */
export function listenToFiles(send) {
  /** @param {File | undefined} file */
  function open(file) {
    if (!file) return;
    openDialog()?.close();
    const reader = new FileReader();
    reader.onloadend = () =>
      send({ do: "open-file", name: file.name, base64: String(reader.result ?? "").split(",")[1] ?? "" });
    reader.readAsDataURL(file.slice(0, MOST_BYTES_READ));
  }

  const chooser = byId("file");
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-chooses-file]")) chooser.click();
  });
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
}

/** @param {PageReport} report */
export async function deliver({ changes, download, print: sheet }) {
  if (sheet || changes.board) patch(byId("sheet"), sheet ? [sheet] : []);
  if (sheet) print();
  if (!download) return;
  const { name, type, text, words, link } = download;
  if (type !== "image/png") return save(new File([text], name, { type }));
  const picture = new File([await rasterised(text)], name, { type });
  const message = words && `${words}\n${linkTo(link)}`;
  try {
    if (!words && !matchMedia("(pointer: coarse)").matches) return save(picture);
    await navigator.share({ files: [picture], ...(words && { text: words, url: linkTo(link) }) });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") save(picture);
    if (message) offerToCopy(message);
  }
}

/** @param {File} file */
function save(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
async function rasterised(svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const [width, height] = [PICTURE_WIDTH, Math.round((PICTURE_WIDTH * image.height) / image.width)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = getComputedStyle(document.body).backgroundColor;
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}
