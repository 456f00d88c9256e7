// Fingers, mice and keys on the board.

import { listenToPreviews } from "./previews.js";
import { all, byId } from "../view/dom.js";
import { keepTabStop } from "../view/focus.js";
import { _ } from "../platform/language.js";
import { showStatus, view } from "../view/render.js";

/** @type {Record<string, string>} */
const ARROWS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };
const CLICK_FOLLOWS_MS = 700;

/** @param {EventTarget | null} target */
const asCell = (target) => (target instanceof SVGElement && target.dataset.cell !== undefined ? target : null);
const blurTyping = () => all("textarea:focus, [data-cell]:focus")[0]?.blur();
const cells = () => /** @type {SVGElement[]} */ (all("[data-cell]"));

/** @param {Send} send */
export function listenToBoard(send) {
  listenToPreviews();
  const board = byId("board");
  /** @type {SVGElement | null} */
  let pressed = null;
  let releasedAt = -Infinity;

  /** @param {PointerEvent} event */
  const under = (event) => asCell(document.elementFromPoint(event.clientX, event.clientY));
  /** @param {SVGElement | null} cell */
  const press = (cell) => {
    pressed?.removeAttribute("data-pressed");
    pressed = cell;
    pressed?.setAttribute("data-pressed", "");
  };

  /**
   * The command says what the person saw, so that Python can tell if it has changed since.
   * @param {SVGElement} cell
   * @param {boolean} tapped
   */
  function claim(cell, tapped) {
    /** @type {Command} */
    const command = { do: "claim", cell: cell.dataset.cell ?? "", owner: cell.dataset.owner ?? "", tapped };
    const { python } = document.body.dataset;
    if (python === "live") send(command);
    if (python !== "loading" || !cell.matches(".open")) return;
    for (const other of cells()) other.toggleAttribute("data-pending", other === cell);
    showStatus(_("One moment: your tap is noted, and the game is starting…"));
    send({ ...command, position: view.position });
  }

  board.addEventListener("pointerdown", (event) => {
    // A tap that closes the on-screen keyboard claims nothing, and a second finger is a pinch.
    const typing = /** @type {HTMLElement} */ (document.activeElement);
    const isTyping = typing.matches("#seed, input[type=text], textarea");
    const closesKeyboard = isTyping && event.pointerType === "touch";
    if (isTyping) typing.blur();
    press(event.isPrimary && event.button === 0 && !closesKeyboard ? under(event) : null);
  });
  // A click leaves the arrow keys to Study's moves. They go from cell to cell once Tab has led to the board.
  board.addEventListener("mousedown", (event) => view.mode === "study" && (event.preventDefault(), blurTyping()));
  board.addEventListener("pointermove", (event) => pressed && under(event) !== pressed && press(null));
  board.addEventListener("pointercancel", () => press(null));
  board.addEventListener("pointerleave", () => press(null));
  board.addEventListener("contextmenu", (event) => pressed && event.preventDefault());
  board.addEventListener("pointerup", (event) => {
    releasedAt = event.timeStamp;
    if (pressed && under(event) === pressed) claim(pressed, true);
    press(null);
  });
  // A screen reader clicks with no pointer.
  board.addEventListener("click", (event) => {
    const cell = asCell(event.target);
    const fromPointer = event.detail > 0 && event.timeStamp - releasedAt < CLICK_FOLLOWS_MS;
    if (cell && !fromPointer) claim(cell, false);
  });

  board.addEventListener("focusin", (event) => keepTabStop(asCell(event.target)));
  board.addEventListener("keydown", (event) => {
    const cell = asCell(event.target);
    if (!cell || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) {
      cells()
        .find((other) => other.dataset.cell === cell.dataset[ARROWS[event.key]])
        ?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      claim(cell, false);
    } else {
      return;
    }
    event.preventDefault();
  });
}
