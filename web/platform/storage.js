// The browser's storage, written as Python says.
//
// A value goes to local storage, where it is safe at once. When that grows full, the oldest values move to the shelf.
// A key's value is the local one, or else the shelf's.

import { fromShelf, toShelf } from "./shelf.js";

/** @typedef {import("./shelf.js").Change} Change */

const [ANY_FORMAT, PREFIX] = ["mudcrack-y:", "mudcrack-y:4:"];
// Such a key is kept for this tab in session storage, and for the next new tab in local storage.
const TAB = `${PREFIX}tab:`;
// Such a key is kept for this tab alone.
export const OWN = `${PREFIX}own:`;
export const REMEMBERED_VIEW = `${TAB}view`;
// Python lists here what was refused. Each time that it does, it is told again what is.
const UNSAVED = `${OWN}unsaved`;
// It is there while the shelf is known to be empty, so that one which cannot be read is then no loss.
const SHELF_IS_EMPTY = `${PREFIX}shelf-is-empty`;
// What can be made again, and so gives way first.
const CACHES = [`${TAB}layout`, REMEMBERED_VIEW];
const SHELVABLE = [`${PREFIX}game:`, `${PREFIX}fact:`];
// In characters. Safari allows 2.6 million, which other sites of the origin share.
const [LOCAL_ROOM, LOCAL_AFTER_SHELVING] = [2e6, 1.5e6];
const [WAIT_FOR_SHELF_MS, SHELF_AGAIN_MS] = [5000, 10_000];

/** A copy of the shelf. @type {Map<string, string | null>} */
const shelved = new Map();
/** What is on its way to the shelf, or was refused there too. @type {Map<string, string | null>} */
const waiting = new Map();
/** This tab's keys that session storage refused. @type {Map<string, string | null>} */
const inMemory = new Map();
/** Keys of earlier formats that Python has brought in. They go once all that it made of them is safe. */
const superseded = new Set();
let shelfIsRead = false;
let willSettle = false;
/** Until then it need be told nothing. */
let pythonHasAll = false;
/** No less than what local storage holds, until it is counted again. */
let used = 0;
let refusalsTold = "[]";
/** @type {Send} */
let tell = () => {};
/** The shelf's work, and the news that must wait for it, in order. @type {Promise<unknown>} */
let queue = Promise.resolve().then(readShelf);
const otherTabs = attempt(() => new BroadcastChannel(PREFIX));

/** The game starts without a shelf that is slow to open, and hears of its values when they come. */
export const opened = new Promise((resolve) => {
  const timer = setTimeout(resolve, WAIT_FOR_SHELF_MS);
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
const keysIn = (area) => (attempt(() => Object.keys(area())) ?? []).filter((key) => key.startsWith(ANY_FORMAT));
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

async function readShelf() {
  if (!keysIn(() => localStorage).length) putLocally(SHELF_IS_EMPTY, "yes"); // a first visit
  try {
    const values = await fromShelf();
    const unknown = values.filter(([key, value]) => shelved.get(key) !== value);
    noteShelved(values);
    shelfIsRead = true;
    putLocally(SHELF_IS_EMPTY, values.length ? null : "yes");
    tellPresent([], unknown);
  } catch {
    readShelfLater();
  }
  tellWhetherWhole();
}

function readShelfLater() {
  shelfIsRead = false;
  if (!local(SHELF_IS_EMPTY)) setTimeout(() => enqueue(() => shelfIsRead || readShelf()), SHELF_AGAIN_MS);
}

const tellWhetherWhole = () => pythonHasAll && tell({ do: "readable", whole: shelfIsRead || !!local(SHELF_IS_EMPTY) });

/** @param {string} key */
export function read(key) {
  for (const unstored of [waiting, inMemory]) if (unstored.has(key)) return unstored.get(key) ?? null;
  return attempt(() => sessionStorage.getItem(key)) ?? local(key) ?? shelved.get(key) ?? null;
}

/** All that a starting Python may want. */
export function everything() {
  const inAreas = [() => localStorage, () => sessionStorage].flatMap(keysIn);
  const keys = [...shelved.keys(), ...inAreas, ...waiting.keys(), ...inMemory.keys()];
  refusalsTold = "[]";
  pythonHasAll = true;
  countLocal();
  queueMicrotask(() => {
    // A local value may have been written while the shelf could not be read, and so not have been made from its value.
    tellPresent(
      [],
      [...shelved].filter(([key, value]) => value !== null && isUnder(key, SHELVABLE) && read(key) !== value),
    );
    if (!shelfIsRead) tellWhetherWhole();
  });
  const values = keys.filter((key) => ![REMEMBERED_VIEW, SHELF_IS_EMPTY].includes(key)).map((key) => [key, read(key)]);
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
    else if (!key.startsWith(PREFIX)) superseded.add(key);
    else waiting.set(key, value);
  }
  for (const [key, value] of waiting) {
    // A long run of writes goes straight to the shelf. A deletion goes to both.
    const fits = used < LOCAL_ROOM || value === null || !isUnder(key, SHELVABLE);
    if (!(fits && putLocally(key, value)) || value === null) continue;
    used += key.length + value.length;
    waiting.delete(key);
  }
  if (!willSettle) enqueue(settle);
  willSettle = true;
}

async function settle() {
  willSettle = false;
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
  if (!waiting.size && superseded.size) await dropSuperseded();
}

async function dropSuperseded() {
  const keys = [...superseded];
  const onShelf = keys.filter((key) => shelved.get(key));
  if (onShelf.length && !(await shelve(onShelf.map((key) => [key, null])))) return;
  for (const key of keys) {
    for (const area of [() => localStorage, () => sessionStorage]) put(area, key, null);
    superseded.delete(key);
  }
  countLocal();
}

/** @param {Change[]} changes */
async function shelve(changes) {
  if (!shelfIsRead) await readShelf(); // what has not been read must not be written over
  try {
    if (!shelfIsRead) throw new Error();
    if (changes.some(([, value]) => value !== null)) putLocally(SHELF_IS_EMPTY, null);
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
  const present = [...new Set([...keys, ...earlier.map(([key]) => key)])].map((key) => [key, read(key)]);
  if (pythonHasAll && present.length) tell({ do: "stored", changes: [...earlier, ...present] });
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
    if (heard.push([key, value]) === 1) setTimeout(tellHeard); // a run of writes is told as one
  }

  /** What is in local storage never waits for the shelf. What has left it was deleted, or has moved there. */
  function tellHeard() {
    const changes = heard.splice(0);
    const gone = changes.filter(([, value]) => value === null).map(([key]) => key);
    const written = changes.filter(([, value]) => value !== null);
    for (const [key, value] of written) if (read(key) === null) shelved.set(key, value); // it is on its way there
    tellPresent([], written);
    if (!gone.length) return;
    enqueue(async () => {
      try {
        const values = await fromShelf(gone);
        noteShelved(values);
        tellPresent(
          gone,
          values.filter(([, value]) => value !== null),
        );
      } catch {
        readShelfLater();
        tellWhetherWhole();
      }
    });
  }

  tell = send;
  otherTabs?.addEventListener("message", ({ data }) => data.forEach((/** @type {string} */ key) => hear(key, null)));
  addEventListener("storage", ({ key, newValue }) => {
    if (key === null) send({ do: "cleared" });
    else if (key.startsWith(PREFIX) && !isUnder(key, [TAB, OWN, SHELF_IS_EMPTY])) hear(key, newValue);
  });
}
