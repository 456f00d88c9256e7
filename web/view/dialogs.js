// Opening and closing the dialogs. One is open at a time.

import { all, byId } from "./dom.js";

const DIALOGS = /** @type {HTMLDialogElement[]} */ (all("dialog"));

export const openDialog = () => DIALOGS.find((dialog) => dialog.open);

/** The open dialog, if it covers only the game and leaves the navigation in use. */
export const openPage = () => DIALOGS.find((dialog) => dialog.open && !dialog.matches(":modal"));

/** @param {string} id */
export function showDialog(id, asPage = false) {
  openDialog()?.close();
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  if (asPage) dialog.show();
  else dialog.showModal();
  dialog.dispatchEvent(new Event("shown"));
}

/**
 * @param {string} name of the dialog that Python now draws, if any
 * @param {boolean} isPage
 */
export function followDialog(name, isPage) {
  const drawn = /** @type {HTMLDialogElement} */ (byId("dialog"));
  if (!name) drawn.close();
  else if (!drawn.open || isPage !== Boolean(openPage())) showDialog("dialog", isPage);
  drawn.scrollTop = 0;
}

/**
 * @param {Send} send
 * @param {() => void} onChange
 */
export function listenToDialogs(send, onChange) {
  const drawn = /** @type {HTMLDialogElement} */ (byId("dialog"));
  drawn.addEventListener("close", () => drawn.dataset.dialog && !drawn.open && send({ do: "close-dialog" }));
  // A page closes as the browser closes a modal dialog.
  addEventListener("keydown", ({ key }) => key === "Escape" && openPage()?.close());
  addEventListener("click", ({ target }) => target === document.body && openPage()?.close());
  for (const dialog of DIALOGS) {
    for (const change of ["shown", "close"]) {
      dialog.addEventListener(change, () => {
        document.documentElement.toggleAttribute("data-covered", Boolean(openDialog()));
        all("main")[0].inert = document.body.toggleAttribute("data-page", Boolean(openPage()));
        onChange();
      });
    }
    dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
    });
  }
}
