// The share sheet and the clipboard.

import { linkTo } from "./address.js";
import { showDialog } from "../view/dialogs.js";
import { byId, setText } from "../view/dom.js";
import { view } from "../view/render.js";
import { _ } from "./language.js";

const CONFIRMATION_MS = 1500;

export function listenToSharing() {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    const { copies, share: address, text = "", textMatters } = button.dataset;
    if (copies === "offered") void copy(byId("link").value, button);
    else if (copies) void copy(linkTo(copies === "board" ? view.board_link : view.shared_link), button);
    if (address === undefined) return;
    const url = linkTo(address);
    const whole = textMatters === undefined ? url : `${text}\n${url}`;
    if ("share" in navigator) navigator.share({ text, url }).catch(() => offerToCopy(whole));
    else void copy(whole, button);
  });
}

/**
 * A share sheet that fails cannot be told from one that was cancelled, so both lead here.
 * @param {string} text
 */
export function offerToCopy(text) {
  byId("link").value = text;
  showDialog("copying");
  byId("link").select();
}

/**
 * @param {string} text
 * @param {HTMLElement} button
 */
export async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return offerToCopy(text); // plain http has no clipboard, and an embedded page may be refused it
  }
  setText(byId("spoken"), (button.dataset.copied = _("Copied")));
  setTimeout(() => delete button.dataset.copied, CONFIRMATION_MS);
}
