// Turns buttons and inputs into commands.

import { openPage, showDialog } from "../view/dialogs.js";
import { view } from "../view/render.js";

/** @param {Send} send */
export function listenToControls(send) {
  document.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element && target.closest("[data-command], [data-opens]");
    if (!pressed) return;
    const { command, opens } = /** @type {HTMLElement} */ (pressed).dataset;
    if (command && openPage() && pressed.closest("nav") && pressed.id !== "go-puzzles") {
      send({ do: "close-dialog" });
      if (pressed.id === `go-${view.section}`) return; // it lies behind the page
    }
    if (opens) showDialog(opens);
    if (command) send(JSON.parse(command));
    if (command && !pressed.closest("#dialog, #notice")) pressed.closest("dialog")?.close(); // Python closes its own
  });

  document.addEventListener("input", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (!input.dataset.sets) return;
    const command = JSON.parse(input.dataset.sets);
    const read = { boolean: input.checked, number: Number(input.value) }[/** @type {string} */ (typeof command.value)];
    send({ ...command, value: read ?? input.value });
  });
}
