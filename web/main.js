// Wires the page to the workers. It holds no game state and knows no rules.

import { listenToBoard } from "./board.js";
import { listenToControls } from "./controls.js";
import { byId, setText } from "./dom.js";
import { keepOffline, offerInstalling } from "./offline.js";
import { render, renderFailure, renderLoading, renderProgress } from "./render.js";
import { onOtherTabs } from "./storage.js";
import { Supervisor } from "./supervisor.js";
import { deliver, listenToTransfers } from "./transfer.js";

/** @type {number | null} */
let networkProgress = null;
const playing = () => !["loading", "failed"].includes(document.body.dataset.state ?? "");

const supervisor = new Supervisor({
  onLoading: renderLoading,
  onFailure: renderFailure,
  onReady: keepOffline,
  onNetworkLoading(share) {
    networkProgress = share;
    if (playing()) renderProgress(share);
  },
  onReport(report, settled) {
    if (report.view) render(report.view, settled);
    if (report.view && settled) showAddress(report.view.address);
    renderProgress(report.progress ?? networkProgress);
    setText(byId("search"), report.search);
    deliver(report);
  },
});

/** @param {string} address */
function showAddress(address) {
  if (location.hash.slice(1) === address) return;
  try {
    history.replaceState(null, "", location.href.split("#")[0] + (address && `#${address}`));
  } catch {
    // Safari limits how often this may be done.
  }
}

const send = (/** @type {Command} */ command) => supervisor.send(command);
listenToBoard((command) => document.body.dataset.state !== "failed" && send(command));
listenToControls(send);
listenToTransfers(send);
onOtherTabs((key, value) => send({ do: "stored", key, value }));
offerInstalling();
void supervisor.start();
