// Shows the line that Python has drawn for a button, while that button is pointed at, held or reached by keys.

import { all } from "../view/dom.js";

/** A finger that stays this long wants to look, and not to press. */
const HOLD_MS = 450;

/** @param {EventTarget | null} target */
const previewOf = (target) =>
  target instanceof Element ? target.closest("[data-previews]")?.getAttribute("data-previews") : undefined;

/** @param {EventTarget | null} target */
function show(target) {
  const wanted = previewOf(target);
  for (const line of all("[data-preview]")) line.toggleAttribute("data-shown", line.dataset.preview === wanted);
}

export function listenToPreviews() {
  /** @type {number | null} */
  let touchedAt = null;

  addEventListener("pointerover", ({ target }) => show(target));
  addEventListener("pointerout", ({ relatedTarget }) => show(relatedTarget));
  addEventListener("focusin", ({ target }) => show(all(":focus-visible").length ? target : null));
  addEventListener("focusout", () => show(null));
  addEventListener("pointerdown", ({ pointerType, target, timeStamp }) => {
    touchedAt = pointerType !== "mouse" && previewOf(target) ? timeStamp : null;
  });
  addEventListener("contextmenu", (event) => touchedAt !== null && event.preventDefault());
  addEventListener(
    "click",
    (event) => {
      if (touchedAt !== null && event.detail && event.timeStamp - touchedAt > HOLD_MS) event.stopPropagation();
      show(null);
    },
    { capture: true },
  );
}
