// Wires the page to the workers. It holds no game state and knows no rules.

import { listenToBoard } from "./input/board.js";
import { listenToControls } from "./input/controls.js";
import { listenToKeys } from "./input/keys.js";
import { keepStatusFitting, placeNotice } from "./view/status.js";
import { listenToDialogs } from "./view/dialogs.js";
import { afterPainting, byId, setText } from "./view/dom.js";
import { ignoreStrayTaps } from "./input/double-tap.js";
import { deliver, listenToFiles } from "./platform/files.js";
import { followHistory, listenToHistory } from "./platform/history.js";
import { noteOwnTexts } from "./platform/language.js";
import { keepOffline, offerInstalling } from "./platform/offline.js";
import { askToPersist } from "./platform/persistence.js";
import { noteCommand, noteReport, recoverFromReload } from "./platform/reloading.js";
import { catalogueFiles, followLanguage, retryLanguage, startLanguage } from "./boot/catalogue.js";
import { recalledView, rememberView } from "./boot/remembered.js";
import { keepTypingInView } from "./view/focus.js";
import { isLive, render, renderFailure, renderLoading, renderProgress, renderRemembered, view } from "./view/render.js";
import { discardDraft, listenToSeed, renderSeed } from "./input/seed.js";
import { listenToSharing } from "./platform/share.js";
import { playSound } from "./platform/sound.js";
import { listenToStorage } from "./platform/storage.js";
import { Supervisor } from "./boot/supervisor.js";

/** @type {number | null} */
let networkProgress = null;

noteOwnTexts();
startLanguage();
const unansweredTap = recoverFromReload();

const supervisor = new Supervisor({
  onLoading: renderLoading,
  onFailure: renderFailure,
  onReady() {
    keepOffline(catalogueFiles());
    tellVisibility();
  },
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
      noteReport(view.address, supervisor.settled);
    }
    showWork();
    renderProgress(report.progress ?? networkProgress);
    setText(byId("search"), report.search);
    if (report.changes.asks_persistence) void askToPersist(send);
    if (report.changes.language !== undefined) void followLanguage(view.language, send);
    const { sound } = report;
    if (sound) afterPainting(() => playSound(sound));
    void deliver(report);
  },
});

/** @type {Send} */
function send(command) {
  noteCommand(command, view.position);
  supervisor.send(command);
  if (command.do === "retry") void retryLanguage(send);
  if (command.do === "translated") keepOffline(catalogueFiles());
  showWork();
}

/** For programs that drive the page, and must wait for it. */
function showWork() {
  if (supervisor.work) document.body.dataset.work = supervisor.work;
  else delete document.body.dataset.work;
}

const tellVisibility = () => isLive() && send({ do: "visibility", visible: !document.hidden });
const syncHistory = () => supervisor.settled && followHistory();

const remembered = recalledView();
try {
  if (remembered) {
    renderRemembered(remembered);
    discardDraft();
  }
} catch {
  // It is damaged, and Python's first view will replace it.
}

ignoreStrayTaps();
listenToBoard(send);
listenToControls(send);
listenToKeys();
listenToDialogs(send, () => {
  placeNotice();
  syncHistory();
});
listenToHistory(send, syncHistory);
listenToSeed(send);
listenToFiles(send);
listenToSharing();
offerInstalling();
listenToStorage(send);
keepTypingInView();
keepStatusFitting();
addEventListener("focus", () => isLive() && send({ do: "focus" }));
document.addEventListener("visibilitychange", tellVisibility);
// A page that was frozen in the history has missed what other tabs stored.
addEventListener("pageshow", (event) => event.persisted && location.reload());
if (unansweredTap) send(unansweredTap);
void supervisor.start();
