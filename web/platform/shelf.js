// IndexedDB, as one table of texts: where values go that local storage has no room for.

const [DATABASE, TABLE] = ["mudcrack-y", "values"];

/** @typedef {[key: string, value: string | null]} Change null deletes */

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

function connect() {
  return (connection ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      // This tab must never hold up a later release, or the person who clears the site's data.
      opening.result.onversionchange = () => (opening.result.close(), (connection = null));
      resolve(opening.result);
    };
  }));
}

/**
 * It rejects if the browser refuses, and then none of it has happened.
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => IDBRequest[]} ask
 */
async function transact(mode, ask) {
  try {
    const transaction = (await connect()).transaction(TABLE, mode, { durability: "strict" });
    const requests = ask(transaction.objectStore(TABLE));
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    return requests.map((request) => request.result);
  } catch (error) {
    connection = null; // Safari drops that of a tab in the background
    throw error;
  }
}

/**
 * @param {string[]} [keys] all, if none are named
 * @returns {Promise<Change[]>}
 */
export async function fromShelf(keys) {
  const [names, values] = keys
    ? [keys, await transact("readonly", (table) => keys.map((key) => table.get(key)))]
    : await transact("readonly", (table) => [table.getAllKeys(), table.getAll()]);
  return names.map((/** @type {string} */ key, /** @type {number} */ at) => [key, values[at] ?? null]);
}

/** @param {Change[]} changes */
export async function toShelf(changes) {
  await transact("readwrite", (table) =>
    changes.map(([key, value]) => (value === null ? table.delete(key) : table.put(value, key))),
  );
}
