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

/**
 * @param {Send} send
 * @param {() => void} onChange
 */
export function listenToDialogs(send, onChange) {
  byId("games").addEventListener("shown", () => send({ do: "list-games", shown: true }));
  byId("games").addEventListener("close", () => send({ do: "list-games", shown: false }));
  for (const dialog of /** @type {HTMLDialogElement[]} */ (all("dialog"))) {
    dialog.addEventListener("shown", onChange);
    dialog.addEventListener("close", onChange);
    dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
    });
  }
}
