// IndexedDB, as one table of texts: where values go that local storage has no room for.
//
// It fails and stalls, on Safari above all. So each request has a time limit, and a second try on a new connection.

import { openDB } from "idb";

const [DATABASE, TABLE] = ["mudcrack-y", "values"];
const [PATIENCE_MS, MOST_PATIENCE_MS, CHARACTERS_A_MS] = [2000, 64_000, 500];

/** @typedef {[key: string, value: string | null]} Change null deletes */
/** @typedef {import("idb").IDBPObjectStore<unknown, [string], string, "readwrite">} Table */

/** @type {Promise<import("idb").IDBPDatabase> | null} */
let connection = null;
/** Nothing says how much there is to read, so each try at all of it has longer. */
let patienceForAll = PATIENCE_MS;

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
 * @param {number} patience in milliseconds
 * @returns {Promise<Result>}
 */
async function tryOnce(ask, mode, patience) {
  const limit = AbortSignal.timeout(Math.ceil(patience));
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
    disconnect();
    throw error;
  }
}

/** @type {typeof tryOnce} */
const transact = (...parts) => tryOnce(...parts).catch(() => tryOnce(...parts));

/**
 * @param {string[]} [keys] all, if none are named
 * @returns {Promise<Change[]>}
 */
export async function fromShelf(keys) {
  if (!keys) patienceForAll = Math.min(2 * patienceForAll, MOST_PATIENCE_MS);
  const [names, values] = await transact(
    (table) =>
      Promise.all([keys ?? table.getAllKeys(), keys ? Promise.all(keys.map((key) => table.get(key))) : table.getAll()]),
    "readonly",
    keys ? PATIENCE_MS + keys.length : patienceForAll,
  );
  return names.map((key, at) => [String(key), values[at] ?? null]);
}

/** @param {Change[]} changes */
export async function toShelf(changes) {
  await transact(
    (table) => Promise.all(changes.map(([key, value]) => (value === null ? table.delete(key) : table.put(value, key)))),
    "readwrite",
    changes.reduce((sum, [, value]) => sum + (value?.length ?? 0) / CHARACTERS_A_MS, PATIENCE_MS),
  );
}
