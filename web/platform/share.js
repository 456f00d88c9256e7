// The share sheet and the clipboard.

import { linkTo } from "./address.js";
import { showDialog } from "../view/dialogs.js";
import { byId } from "../view/dom.js";
import { view } from "../view/render.js";

const COPIED = "Copied";

export function listenToSharing() {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    const { copies, share: address, text = "", textMatters } = button.dataset;
    if (copies) void copy(linkTo(copies === "board" ? view.board_link : view.address), button);
    if (address === undefined) return;
    const url = linkTo(address);
    void share({ text, url }, () => copy(textMatters === undefined ? url : `${text}\n${url}`, button));
  });
}

/**
 * @param {ShareData} data
 * @param {() => unknown} otherwise where there is no share sheet, or it may not be used
 */
export async function share(data, otherwise) {
  try {
    await navigator.share(data);
  } catch (error) {
    const personsChoice = ["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name);
    if (!personsChoice) await otherwise();
  }
}

/**
 * @param {string} text
 * @param {HTMLElement} button
 */
export async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain http has no clipboard, and an embedded page may be refused it.
    byId("link").value = text;
    showDialog("copying");
    byId("link").select();
    return;
  }
  const label = button.textContent;
  if (label === COPIED) return;
  button.textContent = COPIED;
  setTimeout(() => button.textContent === COPIED && (button.textContent = label), 1500);
}
