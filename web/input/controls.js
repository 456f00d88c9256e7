// Turns buttons, inputs and keys into commands.

import { openDialog, showDialog } from "../view/dialogs.js";
import { all } from "../view/dom.js";

/** @param {Send} send */
export function listenToControls(send) {
  document.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element && target.closest("[data-command], [data-opens]");
    if (!pressed) return;
    const { command, opens } = /** @type {HTMLElement} */ (pressed).dataset;
    if (opens) showDialog(opens);
    if (command) send(JSON.parse(command));
    if (command && !pressed.closest("#dialog")) pressed.closest("dialog")?.close(); // Python closes its own
  });

  document.addEventListener("input", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (!input.dataset.sets) return;
    const command = JSON.parse(input.dataset.sets);
    const read = { boolean: input.checked, number: Number(input.value) }[/** @type {string} */ (typeof command.value)];
    send({ ...command, value: read ?? input.value });
  });

  // A held key would press whatever takes the place of what it pressed first.
  addEventListener(
    "keydown",
    (event) => {
      const presses = event.target instanceof Element && event.target.matches("button, [data-cell], #seed");
      if (!(event.repeat && presses && ["Enter", " "].includes(event.key))) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );

  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea");
    if (typing || openDialog() || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const button = all("[aria-keyshortcuts]").find((button) => button.getAttribute("aria-keyshortcuts") === event.key);
    if (button) event.preventDefault();
    button?.click();
  });
}
