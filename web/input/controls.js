// Turns buttons, inputs and keys into commands.

import { openDialog, showDialog } from "../view/dialogs.js";
import { all } from "../view/dom.js";

/** @param {Send} send */
export function listenToControls(send) {
  document.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element && target.closest("[data-command], [data-opens]");
    if (!pressed) return;
    const { command, opens, stays } = /** @type {HTMLElement} */ (pressed).dataset;
    if (opens) showDialog(opens);
    if (command) send(JSON.parse(command));
    if (command && stays === undefined) pressed.closest("dialog")?.close();
  });

  document.addEventListener("input", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    const { setting, writes } = input.dataset;
    if (writes) send({ ...JSON.parse(writes), text: input.value });
    if (setting) send({ do: "set", [setting]: valueOf(input) });
  });

  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea");
    if (typing || openDialog() || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const button = all("[aria-keyshortcuts]").find((button) => button.getAttribute("aria-keyshortcuts") === event.key);
    if (button) event.preventDefault();
    button?.click();
  });
}

/** @param {HTMLInputElement} input */
function valueOf(input) {
  if (input.type === "checkbox") return input.checked;
  return input.type === "radio" ? input.value : Number(input.value);
}
