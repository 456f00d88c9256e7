// The box under the board. What is typed there is a draft until Enter or Open.

import { byId } from "../view/dom.js";
import { view } from "../view/render.js";
import { copy } from "../platform/share.js";

const LEAST_LETTERS = 6;

const box = byId("seed");
let submitted = false;

function markDraft() {
  byId("open-seed").hidden = box.value === view.seed;
  box.size = Math.max(LEAST_LETTERS, box.value.length + 1);
}

export function discardDraft() {
  box.value = view.seed;
  markDraft();
}

/** @param {Send} send */
export function listenToSeed(send) {
  box.addEventListener("focus", () => box.select());
  box.addEventListener("input", markDraft);
  box.addEventListener("blur", () => box.value.trim() || discardDraft());
  box.addEventListener("keydown", ({ key }) => key === "Escape" && discardDraft());
  byId("copy-seed").addEventListener("click", () => copy(box.value, byId("copy-seed")));
  byId("seed-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!box.value.trim()) return discardDraft();
    submitted = true;
    send({ do: "open-typed", text: box.value });
  });
}

/**
 * A draft that was refused stays, to be corrected. Any other goes when the person moves on.
 * @param {PageReport} report
 * @param {boolean} settled
 */
export function renderSeed({ changes, refused }, settled) {
  const accepted = submitted && settled && !refused;
  const movedOn = "position" in changes && document.activeElement !== box && view.state !== "yours";
  if (settled || refused) submitted = false;
  if (accepted || movedOn || "seed" in changes) discardDraft();
  // The keyboard closes, but a second Enter must claim no cell.
  if (accepted) byId("board").focus({ preventScroll: true });
}
