// Makes the inputs show what Python holds, without getting in a typist's way.

import { all, purposeOf } from "./dom.js";
import { isTextBox } from "./focus.js";

/** What the box that is being typed in sets. Python may tidy its copy, such as a last space, and the box must not. */
let typing = "";

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLElement && isTextBox(target)) typing = purposeOf(target.dataset.sets);
});
document.addEventListener("focusout", () => (typing = ""));

export function syncInputs() {
  for (const input of all("[data-sets]")) {
    const { value, sets } = input.dataset;
    if (value === undefined) input.checked = "checked" in input.dataset;
    else if (input === document.activeElement && purposeOf(sets) === typing) continue;
    else if (input.value !== value.replace(/\r\n?/g, "\n")) input.value = value;
  }
}
