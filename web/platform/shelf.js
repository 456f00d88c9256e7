// IndexedDB, as one table of texts: where values go that local storage has no room for.
//
// It fails and stalls, on Safari above all. So each request has a time limit, and a second try on a new connection.

import { openDB } from "idb";

const [DATABASE, TABLE] = ["mudcrack-y", "values"];
const [LEAST_PATIENCE_MS, MOST_PATIENCE_MS] = [2000, 32_000];

/** @typedef {[key: string, value: string | null]} Change null deletes */
/** @typedef {import("idb").IDBPObjectStore<unknown, [string], string, "readwrite">} Table */

/** @type {Promise<import("idb").IDBPDatabase> | null} */
let connection = null;
/** It grows with each request that runs out of time, as the device may only be slow. */
let patience = LEAST_PATIENCE_MS;

function disconnect() {
  connection?.then(
    (database) => database.close(),
    () => {},
  );
  connection = null;
}

/**
 * @template Result
 * @param {(table: Table) => Promise<Result>} ask
 * @param {"readonly" | "readwrite"} mode
 * @returns {Promise<Result>}
 */
async function tryOnce(ask, mode) {
  const limit = AbortSignal.timeout(patience);
  const work = async () => {
    // This tab must never hold up a later release, or the person who clears the site's data.
    connection ??= openDB(DATABASE, 1, { upgrade: (it) => it.createObjectStore(TABLE), blocking: disconnect });
    const database = await connection;
    limit.throwIfAborted(); // or it would write over what has been written since
    const { store, done } = database.transaction(TABLE, /** @type {"readwrite"} */ (mode), { durability: "strict" });
    return (await Promise.all([ask(store), done]))[0];
  };
  try {
    return await Promise.race([work(), new Promise((_, reject) => (limit.onabort = () => reject(limit.reason)))]);
  } catch (error) {
    if (limit.aborted) patience = Math.min(2 * patience, MOST_PATIENCE_MS);
    disconnect();
    throw error;
  }
}

/** @type {typeof tryOnce} */
const transact = (ask, mode) => tryOnce(ask, mode).catch(() => tryOnce(ask, mode));

/**
 * @param {string[]} [keys] all, if none are named
 * @returns {Promise<Change[]>}
 */
export async function fromShelf(keys) {
  const [names, values] = await transact(
    (table) =>
      Promise.all([keys ?? table.getAllKeys(), keys ? Promise.all(keys.map((key) => table.get(key))) : table.getAll()]),
    "readonly",
  );
  return names.map((key, at) => [String(key), values[at] ?? null]);
}

/** @param {Change[]} changes */
export async function toShelf(changes) {
  await transact(
    (table) => Promise.all(changes.map(([key, value]) => (value === null ? table.delete(key) : table.put(value, key)))),
    "readwrite",
  );
}
