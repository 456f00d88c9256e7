// The browser's storage, written as Python says.
//
// A value goes to local storage, where it is safe at once and where a tab of an earlier release sees it. When that
// grows full, the oldest values move to the shelf. A key's value is the local one, or else the shelf's.

import { fromShelf, toShelf } from "./shelf.js";

/** @typedef {import("./shelf.js").Change} Change */

const PREFIX = "mudcrack-y:";
// Such a key is kept for this tab in session storage, and for the next new tab in local storage.
const TAB = `${PREFIX}2:tab:`;
// Such a key is kept for this tab alone.
export const OWN = `${PREFIX}3:own:`;
export const REMEMBERED_VIEW = `${TAB}view`;
// Python lists here what was refused. Each time that it does, it is told again what is.
const UNSAVED = `${OWN}unsaved`;
// What can be made again, and so gives way first.
const CACHES = [`${PREFIX}2:review:`, `${TAB}layout`, REMEMBERED_VIEW];
const SHELVABLE = [`${PREFIX}2:game:`, `${PREFIX}3:study:`, `${PREFIX}3:fact:`];
// In characters. Safari allows 2.6 million, which other sites of the origin share.
const [LOCAL_ROOM, LOCAL_AFTER_SHELVING] = [2e6, 1.5e6];
const SHELF_PATIENCE_MS = 5000;

/** A copy of the shelf. @type {Map<string, string | null>} */
const shelved = new Map();
/** What is on its way to the shelf, or was refused there too. @type {Map<string, string | null>} */
const waiting = new Map();
/** This tab's keys that session storage refused. @type {Map<string, string | null>} */
const inMemory = new Map();
/** No less than what local storage holds, until it is counted again. */
let used = 0;
let refusalsTold = "[]";
/** @type {Send} */
let tell = () => {};
/** The shelf's work, and the news that must wait for it, in order. @type {Promise<unknown>} */
let queue = fromShelf().then(noteShelved, () => {});
const otherTabs = attempt(() => new BroadcastChannel(PREFIX));

/** The game starts without a shelf that is slow to open, and hears of its values when they come. */
export const opened = new Promise((resolve) => {
  const timer = setTimeout(() => resolve(enqueue(() => tellPresent([...shelved.keys()]))), SHELF_PATIENCE_MS);
  void queue.then(() => resolve(clearTimeout(timer)));
});

/**
 * Blocked storage throws even when it is named.
 * @template Result
 * @param {() => Result} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {() => unknown} work */
function enqueue(work) {
  queue = queue.then(work).catch(reportError);
}

/** @type {(key: string, prefixes: string[]) => boolean} */
const isUnder = (key, prefixes) => prefixes.some((prefix) => key.startsWith(prefix));
/** @param {() => Storage} area */
const keysIn = (area) => (attempt(() => Object.keys(area())) ?? []).filter((key) => key.startsWith(PREFIX));
/** @param {string} key */
const local = (key) => attempt(() => localStorage.getItem(key)) ?? null;
/** @type {(area: () => Storage, key: string, value: string | null) => boolean} */
const put = (area, key, value) =>
  attempt(() => (value === null ? area().removeItem(key) : area().setItem(key, value), true)) ?? false;
/** @type {(key: string, value: string | null) => boolean} */
const putLocally = (key, value) => put(() => localStorage, key, value);
/** @param {string} key */
const localSize = (key) => key.length + (local(key)?.length ?? 0);
const countLocal = () => (used = keysIn(() => localStorage).reduce((sum, key) => sum + localSize(key), 0));

/** @param {Change[]} changes */
function noteShelved(changes) {
  for (const [key, value] of changes) shelved.set(key, value);
}

/** @param {string} key */
export function read(key) {
  for (const unstored of [waiting, inMemory]) if (unstored.has(key)) return unstored.get(key) ?? null;
  const own = isUnder(key, [TAB, OWN]) ? attempt(() => sessionStorage.getItem(key)) : null;
  return own ?? local(key) ?? shelved.get(key) ?? null;
}

/** All that a starting Python may want. */
export function everything() {
  const inAreas = [() => localStorage, () => sessionStorage].flatMap(keysIn);
  const keys = [...shelved.keys(), ...inAreas, ...waiting.keys(), ...inMemory.keys()];
  refusalsTold = "[]";
  countLocal();
  const values = keys.filter((key) => key !== REMEMBERED_VIEW).map((key) => [key, read(key)]);
  return Object.fromEntries(values.filter(([, value]) => value !== null));
}

/**
 * For a key of this tab. Nobody is told if it is refused.
 * @param {string} key
 * @param {string | null} value
 */
export function write(key, value) {
  if (key.startsWith(TAB) && !putLocally(key, value)) putLocally(key, null);
  if (put(() => sessionStorage, key, value)) inMemory.delete(key);
  else inMemory.set(key, value);
}

/**
 * What was refused before is offered again too.
 * @param {Change[]} writes
 */
export function apply(writes) {
  for (const [key, value] of writes) {
    if (key === UNSAVED) refusalsTold = "";
    if (isUnder(key, [TAB, OWN])) write(key, value);
    else if (isUnder(key, CACHES)) putLocally(key, value);
    else waiting.set(key, value);
  }
  for (const [key, value] of waiting) {
    // A long run of writes goes straight to the shelf. A deletion goes to both.
    const fits = used < LOCAL_ROOM || value === null || !isUnder(key, SHELVABLE);
    if (!(fits && putLocally(key, value)) || value === null) continue;
    used += key.length + value.length;
    waiting.delete(key);
  }
  enqueue(settle);
}

async function settle() {
  if (used >= LOCAL_ROOM && countLocal() > LOCAL_AFTER_SHELVING) makeRoom();
  const changes = [...waiting];
  const overtaken = changes.map(([key]) => local(key));
  const isShelved = changes.length > 0 && (await shelve(changes));
  /** @type {string[]} */
  const refused = [];
  changes.forEach(([key, value], at) => {
    if (waiting.get(key) !== value) return; // a later write has taken its place
    if (isShelved && local(key) === overtaken[at]) putLocally(key, null);
    const isGone = value === null && !shelved.get(key) && local(key) === null;
    if (isShelved || isGone || (value !== null && squeezeIn(key, value))) waiting.delete(key);
    else refused.push(key);
  });
  const refusals = JSON.stringify(refused);
  if (refusals !== refusalsTold) tell({ do: "refused", keys: refused });
  refusalsTold = refusals;
}

/** @param {Change[]} changes */
async function shelve(changes) {
  try {
    await toShelf(changes);
  } catch {
    used = 0; // local storage is all that there is, so it is used to the full
    return false;
  }
  noteShelved(changes);
  otherTabs?.postMessage(changes.map(([key]) => key));
  return true;
}

/** The caches go, and then the values that were changed longest ago. */
function makeRoom() {
  dropCaches();
  countLocal();
  const movable = keysIn(() => localStorage).filter((key) => isUnder(key, SHELVABLE) && !waiting.has(key));
  const dated = movable.map((key) => ({ key, time: attempt(() => JSON.parse(local(key) ?? "").changed) ?? 0 }));
  for (const { key } of dated.sort((one, other) => one.time - other.time)) {
    if (used <= LOCAL_AFTER_SHELVING) break;
    used -= localSize(key);
    waiting.set(key, local(key));
  }
}

function dropCaches() {
  const caches = keysIn(() => localStorage).filter((key) => isUnder(key, CACHES));
  for (const key of caches) putLocally(key, null);
  return caches.length > 0;
}

/** @type {(key: string, value: string) => boolean} */
const squeezeIn = (key, value) => putLocally(key, value) || (dropCaches() && putLocally(key, value));

/**
 * @param {string[]} keys
 * @param {Change[]} earlier what they held on the way to that
 */
function tellPresent(keys, earlier = []) {
  /** @type {Change[]} */
  const present = [...new Set(keys)].map((key) => [key, read(key)]);
  tell({ do: "stored", changes: [...earlier, ...present] });
}

/**
 * Python hears each value that another tab wrote, even one that has been written over since: it merges them.
 * @param {Send} send
 */
export function listenToStorage(send) {
  /** @type {Change[]} */
  const heard = [];

  /** @type {(key: string, value: string | null) => void} */
  function hear(key, value) {
    if (value !== null) waiting.delete(key);
    used += value?.length ?? 0;
    if (heard.push([key, value]) > 1) return;
    enqueue(async () => {
      await new Promise((resolve) => setTimeout(resolve)); // a run of writes is told as one
      const changes = heard.splice(0);
      // What has left local storage was deleted, or has moved to the shelf.
      const gone = changes.filter(([, value]) => value === null).map(([key]) => key);
      if (gone.length) await fromShelf(gone).then(noteShelved, () => {});
      tellPresent(
        changes.map(([key]) => key),
        changes.filter(([, value]) => value !== null),
      );
    });
  }

  tell = send;
  otherTabs?.addEventListener("message", ({ data }) => data.forEach((/** @type {string} */ key) => hear(key, null)));
  addEventListener("storage", ({ key, newValue }) => {
    if (key === null) send({ do: "cleared" });
    else if (key.startsWith(PREFIX) && !isUnder(key, [TAB, OWN, ...CACHES])) hear(key, newValue);
  });
}
