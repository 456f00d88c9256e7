// A key presses the button that names it in `aria-keyshortcuts`, and ? lists those buttons.

import { openDialog, showDialog } from "../view/dialogs.js";
import { all, byId, patch } from "../view/dom.js";
import { isTextBox } from "../view/focus.js";

/** @type {Record<string, string>} */
const SIGNS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Escape: "Esc" };
/** @type {Record<string, string>} */
const PUNCTUATION = { BracketLeft: "[", BracketRight: "]", Comma: ",", Period: "." };

/** @param {Element} button */
const keysOf = (button) => button.getAttribute("aria-keyshortcuts")?.split(" ") ?? [];

/**
 * A letter of another script stands for the Latin one that shares its key.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  const isLatin = /^[ -~]+$/.test(key) && key !== "Process";
  return (isLatin ? key : (PUNCTUATION[code] ?? code.replace(/^(Key|Digit)/, ""))).toLowerCase();
}

/** @param {KeyboardEvent} event */
function belongsToAnInput({ target, key }) {
  if (!(target instanceof Element)) return false;
  const steps = key.length > 1 && target.matches("[type=range], [type=radio]");
  return steps || isTextBox(target) || target.matches("select");
}

function listKeys() {
  const named = all("main [aria-keyshortcuts]").map((button) => ({
    label: button.getAttribute("aria-label") ?? button.textContent,
    keys: keysOf(button),
  }));
  /** @type {Tree[]} */
  const lines = [...named, { label: byId("keys-title").textContent, keys: ["?"] }].map(({ label, keys }) => {
    const shown = keys.map((key) => SIGNS[key] ?? key.replace(/^./, (first) => first.toUpperCase()));
    /** @type {Tree[]} */
    const caps = shown.map((key) => ["kbd", {}, key]);
    return [
      "div",
      {},
      [
        ["dt", {}, caps],
        ["dd", {}, label],
      ],
    ];
  });
  patch(byId("shortcuts"), lines);
}

export function listenToKeys() {
  byId("keys").addEventListener("shown", listKeys);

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
    const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (isTaken || belongsToAnInput(event) || openDialog()) return;
    if (event.key === "?") return showDialog("keys");
    const name = keyName(event);
    const button = all("[aria-keyshortcuts]").find((it) => keysOf(it).some((key) => key.toLowerCase() === name));
    if (button) event.preventDefault();
    if (!event.repeat || name.startsWith("arrow")) button?.click();
  });
}
