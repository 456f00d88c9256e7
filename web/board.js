// Fingers, mice and keys on the board.

import { all, byId } from "./dom.js";

/** @type {Record<string, string>} */
const ARROWS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };
const CLICK_FOLLOWS_MS = 700;

/** @param {EventTarget | null} target */
const asCell = (target) => (target instanceof SVGElement && target.dataset.cell !== undefined ? target : null);
const cells = () => /** @type {SVGElement[]} */ (all("[data-cell]"));

/**
 * The board is one stop for the Tab key.
 * @param {SVGElement | null} [wanted]
 */
export function keepTabStop(wanted) {
  const stop = wanted ?? cells().find((cell) => cell.getAttribute("tabindex") === "0") ?? cells()[0];
  for (const cell of cells()) cell.setAttribute("tabindex", cell === stop ? "0" : "-1");
}

/** @param {(command: Command) => void} send */
export function listenToBoard(send) {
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

  // A second finger is a pinch, and cancels.
  board.addEventListener("pointerdown", (event) => press(event.isPrimary && event.button === 0 ? under(event) : null));
  board.addEventListener("pointermove", (event) => pressed && under(event) !== pressed && press(null));
  board.addEventListener("pointercancel", () => press(null));
  board.addEventListener("pointerleave", () => press(null));
  board.addEventListener("contextmenu", (event) => pressed && event.preventDefault());
  board.addEventListener("pointerup", (event) => {
    releasedAt = event.timeStamp;
    if (pressed && under(event) === pressed) send({ do: "claim", cell: pressed.dataset.cell, tapped: true });
    press(null);
  });
  // A screen reader clicks with no pointer.
  board.addEventListener("click", (event) => {
    const cell = asCell(event.target);
    const fromPointer = event.detail > 0 && event.timeStamp - releasedAt < CLICK_FOLLOWS_MS;
    if (cell && !fromPointer) send({ do: "claim", cell: cell.dataset.cell });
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
      send({ do: "claim", cell: cell.dataset.cell });
    } else {
      return;
    }
    event.preventDefault();
  });
}
