// Opening and closing the dialogs. One is open at a time.

import { all, byId } from "./dom.js";

/** @returns {HTMLDialogElement | undefined} */
export const openDialog = () => /** @type {HTMLDialogElement[]} */ (all("dialog[open]"))[0];

/** @param {string} id */
export function showDialog(id) {
  openDialog()?.close();
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  dialog.showModal();
  dialog.dispatchEvent(new Event("shown"));
}

/** @param {string} name of the dialog that Python now draws, if any */
export function followDialog(name) {
  const drawn = /** @type {HTMLDialogElement} */ (byId("dialog"));
  if (!name) drawn.close();
  else if (!drawn.open) showDialog("dialog");
  drawn.scrollTop = 0;
}

/**
 * @param {Send} send
 * @param {() => void} onChange
 */
export function listenToDialogs(send, onChange) {
  const drawn = /** @type {HTMLDialogElement} */ (byId("dialog"));
  drawn.addEventListener("close", () => drawn.dataset.dialog && !drawn.open && send({ do: "close-dialog" }));
  for (const dialog of /** @type {HTMLDialogElement[]} */ (all("dialog"))) {
    dialog.addEventListener("shown", onChange);
    dialog.addEventListener("close", onChange);
    dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
    });
  }
}
