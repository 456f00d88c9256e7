// Ignores a second tap on the same spot just after what lies there has changed.

const SOON_MS = 500;
const SAME_SPOT_PIXELS = 10;
const SAME_TARGET_PIXELS = 40;
const EVENTS_OF_A_TAP = ["pointerdown", "touchstart", "mousedown", "pointerup", "touchend", "mouseup", "click"];

/**
 * @param {number} x
 * @param {number} y
 */
function targetAt(x, y) {
  return document
    .elementFromPoint(x, y)
    ?.closest("[data-cell], [data-command], button, label, input, select, summary, a, dialog");
}

/**
 * What a tap on it would do.
 * @param {Element | null | undefined} target
 */
function meaning(target) {
  if (!target) return "";
  const stepping = target.getAttribute("aria-keyshortcuts")?.match(/Arrow\w+/);
  if (stepping) return stepping[0]; // quick taps on Forward all count
  const { cell, owner, command, opens, share, sets } = /** @type {HTMLElement} */ (target).dataset;
  const board = cell && document.body.dataset.mode;
  return JSON.stringify([target.localName, target.id, board, cell, owner, command, opens, share, sets]);
}

export function ignoreStrayTaps() {
  let last = { x: 0, y: 0, time: -Infinity, meant: "" };
  let ignoring = false;

  /** @param {PointerEvent} event */
  function isStray({ clientX: x, clientY: y, timeStamp }) {
    if (timeStamp - last.time > SOON_MS) return false;
    const replacement = targetAt(last.x, last.y);
    const reach = targetAt(x, y) === replacement ? SAME_TARGET_PIXELS : SAME_SPOT_PIXELS;
    return Math.hypot(x - last.x, y - last.y) <= reach && meaning(replacement) !== last.meant;
  }

  /** @param {PointerEvent} event */
  function judge(event) {
    const { clientX: x, clientY: y, timeStamp: time } = event;
    ignoring = isStray(event);
    if (!ignoring) last = { x, y, time, meant: meaning(targetAt(x, y)) };
  }

  /** @param {Event} event */
  function swallow(event) {
    const byKeyboard = event.type === "click" && !(/** @type {MouseEvent} */ (event).detail);
    if (!ignoring || byKeyboard) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("pointerdown", judge, { capture: true });
  for (const type of EVENTS_OF_A_TAP) addEventListener(type, swallow, { capture: true, passive: false });
}
