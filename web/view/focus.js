// Keeps the keyboard's place.

import { all } from "./dom.js";

let lastInput = "keydown";
for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => (lastInput = type), { capture: true });

/**
 * The board is one stop for the Tab key.
 * @param {Element | null} [wanted]
 */
export function keepTabStop(wanted) {
  const cells = all("[data-cell]");
  const stop = wanted ?? cells.find((cell) => cell.tabIndex === 0) ?? cells[0];
  for (const cell of cells) {
    const index = cell === stop ? "0" : "-1";
    if (cell.getAttribute("tabindex") !== index) cell.setAttribute("tabindex", index);
  }
}

/**
 * If the change takes away what had the keyboard's focus, the nearest button gets it, or else the board.
 * After a click, the arrow keys are left to the mode.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const surroundings = focused.closest("dialog") ?? focused.closest("[data-part]");
  const byKeyboard = lastInput === "keydown";
  change();
  if (!byKeyboard || focused === document.body || isUsable(focused)) return;
  const buttons = surroundings?.querySelectorAll("button") ?? [];
  const heir = [...buttons, ...all("[data-cell][tabindex='0']")].find(isUsable);
  heir?.focus({ preventScroll: true });
}

/** @param {Element} element */
function isUsable(element) {
  if (!element.isConnected || element.matches(":disabled")) return false;
  return element.matches("[data-cell]") || element.getClientRects().length > 0;
}

/** @param {Element | null} element */
export const isTextBox = (element) => Boolean(element?.matches("textarea, input:not([type]), input[type=text]"));

/** A phone's keyboard shrinks the screen after the field has the focus, and may cover it. */
export function keepTypingInView() {
  visualViewport?.addEventListener("resize", () => {
    if (isTextBox(document.activeElement)) document.activeElement?.scrollIntoView({ block: "nearest" });
  });
}
