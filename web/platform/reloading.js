// A reload can begin between a tap and its answer, or between the answer and the new address. It loses neither.

import { linkTo } from "./address.js";
import { OWN, read, write } from "./storage.js";

const [TAP, TRAIL] = [`${OWN}tap`, `${OWN}trail`];
const TRAIL_LENGTH = 4;

/** The addresses that the game has shown since the person last asked for one, the latest first. @type {string[]} */
let trail = [];

/**
 * @param {Command} command
 * @param {string} position on screen; Python passes over a tap that was meant for another
 */
export function noteCommand(command, position) {
  if (command.do === "claim") write(TAP, JSON.stringify({ ...command, position }));
}

/**
 * @param {string} address
 * @param {boolean} settled whether every command has been answered
 */
export function noteReport(address, settled) {
  if (settled) write(TAP, null);
  if (trail[0] === address) return;
  trail = [address, ...trail].slice(0, TRAIL_LENGTH);
  write(TRAIL, trail.join(" "));
}

/**
 * Brings the address up to date, so it is called before that is read.
 * @returns {Command | null} the tap that had no answer
 */
export function recoverFromReload() {
  const [tap, shown] = [read(TAP), read(TRAIL)?.split(" ") ?? []];
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  write(TAP, null);
  addEventListener("popstate", () => ((trail = []), write(TRAIL, null)));
  if (navigation?.type !== "reload") return null;
  try {
    if (shown.includes(location.hash.slice(1))) history.replaceState(history.state, "", linkTo(shown[0]));
    return tap && JSON.parse(tap);
  } catch {
    return null;
  }
}
