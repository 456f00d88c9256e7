// What makes the hosted site an app. A folder on disk is offline already, and may not ask for these.

import { fromDisk } from "./assets.js";
import { byId } from "./dom.js";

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

/** Called once the game's files are in the browser's cache, so that they are not downloaded twice. */
export function keepOffline() {
  try {
    if (!fromDisk) navigator.serviceWorker.register("service-worker.js").catch(() => {});
  } catch {
    // The game works without.
  }
}
