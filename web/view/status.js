// Keeps what the game says in view.

import { openDialog } from "./dialogs.js";
import { byId } from "./dom.js";

const SCALES = [1, 0.92, 0.85, 0.78];

/** The status has a fixed height, so that the board never moves. A long one is made smaller, and at worst scrolls. */
export function fitStatus() {
  const status = byId("status");
  const fits = SCALES.some((scale) => {
    status.style.setProperty("--fit", String(scale));
    return status.scrollHeight <= status.clientHeight + 2;
  });
  if (fits) status.removeAttribute("tabindex");
  else status.tabIndex = 0;
}

/** Nothing outside an open dialog can be seen or pressed, so a message goes into it. */
export function placeNotice() {
  const [holder, tools, dialog] = [byId("notice-holder"), byId("tools"), openDialog()];
  if (dialog && document.body.dataset.urgent === "true") {
    if (holder.parentElement !== dialog) dialog.append(holder);
  } else if (holder.nextElementSibling !== tools) {
    tools.before(holder);
  }
}
