// The first thing in the page. It speaks up if the rest, with all the other code, never arrives.

import { unveil, veilEnglish } from "./veil.js";
import { watchdog } from "./watchdog.js";

const PATIENCE_SECONDS = 15;

function check() {
  stopWatching();
  if (document.getElementById("end")) return;
  window.stop();
  unveil();
  const body = document.createElement("body");
  body.dataset.state = "failed";
  body.append(
    Object.assign(document.createElement("p"), { id: "status", textContent: "The game's page arrived cut short." }),
    Object.assign(document.createElement("button"), { textContent: "Try again", onclick: () => location.reload() }),
  );
  document.body = body;
}

veilEnglish();
const stopWatching = watchdog(PATIENCE_SECONDS, check);
document.addEventListener("readystatechange", check, { once: true });
