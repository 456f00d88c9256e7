// The browser's storage, written as Python says. What it refuses is kept in memory, and offered to it again.

const PREFIX = "mudcrack-y:";
// Such a key is kept for this tab in session storage, and for the next new tab in local storage.
const TAB = `${PREFIX}2:tab:`;
export const REMEMBERED_VIEW = `${TAB}view`;

/** @type {Map<string, string | null>} */
const refused = new Map();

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

/** @param {string} key */
export function read(key) {
  if (refused.has(key)) return refused.get(key) ?? null;
  return attempt(() => sessionStorage.getItem(key)) ?? attempt(() => localStorage.getItem(key)) ?? null;
}

/** All that Python may want. */
export function everything() {
  const keys = [() => localStorage, () => sessionStorage].flatMap((area) => attempt(() => Object.keys(area())) ?? []);
  const wanted = [...keys, ...refused.keys()].filter((key) => key.startsWith(PREFIX) && key !== REMEMBERED_VIEW);
  return Object.fromEntries(wanted.map((key) => [key, read(key)]).filter(([, value]) => value !== null));
}

/**
 * @param {string} key
 * @param {string | null} value
 * @returns {boolean} whether `read` will now give it
 */
export function write(key, value) {
  /** @param {Storage} area */
  const put = (area) => (value === null ? area.removeItem(key) : area.setItem(key, value), true);
  const stored = attempt(() => put(localStorage)) ?? false;
  return key.startsWith(TAB) ? (attempt(() => put(sessionStorage)) ?? false) : stored;
}

/**
 * @param {PageReport["writes"]} writes
 * @returns {boolean} whether all that outlives the tab is now stored
 */
export function apply(writes) {
  for (const [key, value] of writes) refused.set(key, value);
  if (offerRefused()) return true;
  attempt(() => localStorage.removeItem(REMEMBERED_VIEW)); // it is only a convenience, and it is large
  return offerRefused();
}

function offerRefused() {
  for (const [key, value] of refused) if (write(key, value)) refused.delete(key);
  return [...refused.keys()].every((key) => key.startsWith(TAB));
}

/** @param {(key: string, value: string | null) => void} listener It gets the present value, not the event's. */
export function onOtherTabs(listener) {
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(PREFIX) || key.startsWith(TAB)) return;
    refused.delete(key);
    listener(key, read(key));
  });
}
