// The browser's storage, written as Python says. What it refuses is kept in memory, so a restarted worker loses nothing.

const PREFIX = "mudcrack-y:";
const THIS_TAB = `${PREFIX}tab`;

/** @type {Map<string, string | null>} */
const refused = new Map();

/** @returns {Record<string, string>} */
export function everything() {
  /** @type {Map<string, string | null>} */
  const found = new Map();
  for (const area of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      for (const [key, value] of Object.entries(window[area])) if (key.startsWith(PREFIX)) found.set(key, value);
    } catch {
      // Blocked storage is empty storage.
    }
  }
  return /** @type {Record<string, string>} */ (Object.fromEntries([...found, ...refused]));
}

/**
 * After a refused write nothing is removed or overwritten, since the write may have been its copy.
 * @param {Write[]} writes
 * @returns {boolean} whether all were stored
 */
export function apply(writes) {
  let stored = true;
  for (const [key, value] of writes) {
    refused.set(key, value);
    if (!stored && key !== THIS_TAB) continue;
    try {
      const area = key === THIS_TAB ? sessionStorage : localStorage;
      if (value === null) area.removeItem(key);
      else area.setItem(key, value);
      refused.delete(key);
    } catch {
      stored = false;
    }
  }
  return stored;
}

/** @param {(key: string, value: string | null) => void} listener */
export function onOtherTabs(listener) {
  addEventListener(
    "storage",
    ({ key, newValue }) => key?.startsWith(PREFIX) && key !== THIS_TAB && listener(key, newValue),
  );
}
