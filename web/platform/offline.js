// What makes the hosted site an app. A folder on disk is offline already, and may not ask for these.

import { fromDisk } from "./address.js";
import { byId } from "../view/dom.js";

// The files that are wanted later wait until the opponent has had time for a first move.
const FIRST_MOVE_MS = 2500;

let askedToPersist = false;

export function offerInstalling() {
  byId("zip").hidden = fromDisk;
  if (fromDisk) return;
  for (const [rel, href] of [
    ["manifest", "manifest.webmanifest"],
    ["apple-touch-icon", "icon-192.png"],
  ]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}

/** Called once the files that play needs are in the browser's cache, so that they are not downloaded twice. */
export function keepOffline() {
  if (!fromDisk) setTimeout(() => fillCache().catch(() => {}), FIRST_MOVE_MS); // the game works without
}

async function fillCache() {
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
  (registration?.active ?? navigator.serviceWorker.controller)?.postMessage("refill");
}

/** Browsers may clear a site's storage to make room, or after a time, unless they have granted this. */
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}
