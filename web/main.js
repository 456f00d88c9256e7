// Wires the page to the workers. It holds no game state and knows no rules.

import { listenToBoard } from "./input/board.js";
import { listenToControls } from "./input/controls.js";
import { listenToDialogs } from "./view/dialogs.js";
import { afterPainting, byId, setText } from "./view/dom.js";
import { ignoreStrayTaps } from "./input/double-tap.js";
import { deliver, listenToFiles } from "./platform/files.js";
import { followHistory, listenToHistory } from "./platform/history.js";
import { askToPersist, keepOffline, offerInstalling } from "./platform/offline.js";
import { recalledView, rememberView } from "./boot/remembered.js";
import { isLive, render, renderFailure, renderLoading, renderProgress, renderRemembered, view } from "./view/render.js";
import { listenToSeed, renderSeed } from "./input/seed.js";
import { listenToSharing } from "./platform/share.js";
import { playSound } from "./platform/sound.js";
import { onOtherTabs } from "./platform/storage.js";
import { Supervisor } from "./boot/supervisor.js";

/** @type {number | null} */
let networkProgress = null;

const supervisor = new Supervisor({
  onLoading: renderLoading,
  onFailure: renderFailure,
  onReady: keepOffline,
  onNetworkLoading(share) {
    networkProgress = share;
    if (isLive()) renderProgress(share);
  },
  onReport(report, answers) {
    if (answers || Object.keys(report.changes).length) {
      render(report, supervisor.settled);
      renderSeed(report, supervisor.settled);
      syncHistory();
      rememberView(view);
    }
    renderProgress(report.progress ?? networkProgress);
    setText(byId("search"), report.search);
    if (report.changes.has_games) askToPersist();
    const { sound } = report;
    if (sound) afterPainting(() => playSound(sound));
    void deliver(report);
  },
});

/** @type {Send} */
const send = (command) => supervisor.send(command);
const syncHistory = () => supervisor.settled && followHistory();

const remembered = recalledView();
try {
  if (remembered) renderRemembered(remembered);
} catch {
  // It is damaged, and Python's first view will replace it.
}

ignoreStrayTaps();
listenToBoard(send);
listenToControls(send);
listenToDialogs(send, syncHistory);
listenToHistory(send, syncHistory);
listenToSeed(send);
listenToFiles(send);
listenToSharing();
offerInstalling();
onOtherTabs((key, value) => send({ do: "stored", key, value }));
addEventListener("focus", () => isLive() && send({ do: "focus" }));
// A page that was frozen in the history has missed what other tabs stored.
addEventListener("pageshow", (event) => event.persisted && location.reload());
void supervisor.start();
