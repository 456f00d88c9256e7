// What makes the hosted site an app. A folder on disk is offline already, and may not ask for these.

import { fromDisk } from "./address.js";
import { byId } from "../view/dom.js";

// The files that are wanted later wait until the opponent has had time for a first move.
const FIRST_MOVE_MS = 2500;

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

/**
 * Called once the files that play needs are in the browser's cache, so that they are not downloaded twice.
 * @param {string[]} optional those of the site's optional files that are in use
 */
export function keepOffline(optional) {
  if (!fromDisk) setTimeout(() => fillCache(optional).catch(() => {}), FIRST_MOVE_MS); // the game works without
}

/** @param {string[]} optional */
async function fillCache(optional) {
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
  const active = registration?.active ?? navigator.serviceWorker.controller;
  for (const worker of [registration?.installing, registration?.waiting, active]) worker?.postMessage(optional);
}
