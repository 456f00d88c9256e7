// The address bar, and the browser's Back.
//
// A mode other than play has a history entry of its own, and so have a game with a friend and an open dialog. Entries
// that were stacked in this way share a `stack`. Any other entry is a link to open. A frame shares its history with its
// host, so it stacks nothing.

import { linkTo } from "./address.js";
import { openDialog } from "../view/dialogs.js";
import { isLive, view } from "../view/render.js";

/** @type {{ stack: number, depth: number }} */
let entry = currentEntry();
let unwinding = false;
const isFramed = window.top !== window;

function currentEntry() {
  return history.state?.stack ? history.state : { stack: Math.random(), depth: 0 };
}

/** Brings the history into line with the screen. */
export function followHistory() {
  if (unwinding) return;
  const inMode = view.mode ? view.mode !== "play" || view.section === "friend" : false;
  const depth = isFramed ? 0 : (inMode ? 1 : 0) + (openDialog() ? 1 : 0);
  const url = isLive() ? linkTo(view.address) : location.href;
  try {
    if (depth < entry.depth) {
      history.go(depth - entry.depth);
      unwinding = true;
    } else if (depth > entry.depth) {
      history.replaceState(entry, "");
      while (depth > entry.depth) {
        const deeper = { ...entry, depth: entry.depth + 1 };
        history.pushState(deeper, "", url);
        entry = deeper; // only once it exists, or closing would go back too far
      }
    } else if (url !== location.href || !history.state) {
      history.replaceState(entry, "", url);
    }
  } catch {
    // Safari limits how often this may be done.
  }
}

/**
 * @param {Send} send
 * @param {() => void} sync
 */
export function listenToHistory(send, sync) {
  addEventListener("popstate", () => {
    const [left, wasUnwinding, dialog] = [entry, unwinding, openDialog()];
    entry = currentEntry();
    unwinding = false;
    const wentBack = entry.stack === left.stack && entry.depth < left.depth;
    if (wentBack && wasUnwinding) return sync();
    dialog?.close();
    if (!wentBack) send({ do: "open-link", link: location.hash });
    else if (!dialog) send({ do: view.mode === "play" ? "go-play" : "leave" });
  });
}
