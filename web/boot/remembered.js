// The last view that Python made, kept so that a returning player sees it before Python has started.

import { requestedLink } from "../platform/address.js";
import { read, REMEMBERED_VIEW, write } from "../platform/storage.js";

const QUIET_MS = 1000;

const today = () => new Date().toDateString();

let timer = 0;
let store = () => {};

/** @param {View} view */
export function rememberView(view) {
  const [basis, day] = [view.depends_on.map(read), today()];
  const lasting = { ...view, dialog: "", dialog_content: [], asks_persistence: false, notice: [], celebrates: false };
  store = () => {
    write(REMEMBERED_VIEW, JSON.stringify({ build: BUILD, basis, day, view: lasting }));
    store = () => {};
  };
  clearTimeout(timer);
  timer = setTimeout(store, QUIET_MS); // not while a move is being drawn
}

/**
 * Only if Python is sure to show the same: the address asks for nothing else, and storage has not changed under it.
 * @returns {View | null}
 */
export function recalledView() {
  try {
    const { build, basis, day, view } = JSON.parse(read(REMEMBERED_VIEW) ?? "");
    const sameAddress = ["", `#${view.address}`].includes(requestedLink());
    const sameStorage = JSON.stringify(view.depends_on.map(read)) === JSON.stringify(basis);
    const isOldNews = view.state === "over" && day !== today();
    return build === BUILD && sameAddress && sameStorage && !isOldNews ? view : null;
  } catch {
    return null;
  }
}

for (const leaving of ["visibilitychange", "pagehide"]) addEventListener(leaving, () => store());
