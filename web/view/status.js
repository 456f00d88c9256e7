// Keeps what the game says in view.

import { openDialog } from "./dialogs.js";
import { byId } from "./dom.js";

const SCALES = [1, 0.92, 0.85, 0.78];

const status = byId("status");
const overflows = () => status.scrollHeight > status.clientHeight + 2;
let isScaled = false;

/** The status has a fixed height, so that the board never moves. A long one is made smaller, and at worst scrolls. */
function fitStatus() {
  const scale = SCALES.find((scale) => {
    status.style.setProperty("--fit", String(scale));
    return !overflows();
  });
  isScaled = scale !== 1;
  if (scale) status.removeAttribute("tabindex");
  else status.tabIndex = 0;
}

/** Measuring forces a layout. So a status of full size is left to the observer, which costs a move nothing. */
export const refitStatus = () => isScaled && fitStatus();

export function keepStatusFitting() {
  const observer = new ResizeObserver(() => (isScaled || overflows()) && requestAnimationFrame(fitStatus));
  for (const line of status.children) observer.observe(line);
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
