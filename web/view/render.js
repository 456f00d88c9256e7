// Draws what Python describes.

import { followDialog } from "./dialogs.js";
import { all, byId, patch, setText } from "./dom.js";
import { keepingFocus, keepTabStop } from "./focus.js";
import { syncInputs } from "./inputs.js";
import { refitStatus, placeNotice } from "./status.js";
import { _ } from "../platform/language.js";

const [PLACES, FLAGGED] = [all("[data-part]"), all("[data-flags]")];

/** The latest view. It is empty until Python has reported, or one has been remembered. */
export const view = /** @type {View} */ ({});

export const isLive = () => !["loading", "failed"].includes(document.body.dataset.python ?? "");

/**
 * @param {PageReport} report
 * @param {boolean} settled If not, the person has changed something since, and inputs must not jump back.
 */
export function render({ changes }, settled) {
  keepingFocus(() => {
    const wasLive = isLive();
    if (changes.board) changes.board = unabridged(changes.board, view.board);
    Object.assign(view, changes);
    setPython("live", view.state);
    draw(wasLive ? changes : view);
    if (settled) syncInputs();
    if (settled) for (const cell of all("[data-pending]")) cell.removeAttribute("data-pending");
  });
  if (changes.dialog !== undefined) followDialog(changes.dialog, view.dialog_is_page);
  if ("mode" in changes || "topic" in changes) for (const scroller of all("html, .desk")) scroller.scrollTop = 0;
}

/**
 * @param {Tree[]} trees One with no tag stands for the one that was in its place.
 * @param {Tree[2] | undefined} before
 * @returns {Tree[]}
 */
function unabridged(trees, before) {
  if (!Array.isArray(before)) return trees;
  return trees.map(([tag, attributes, children], index) => {
    if (!tag) return before[index];
    return [tag, attributes, typeof children === "string" ? children : unabridged(children, before[index]?.[2])];
  });
}

/** @param {View} remembered */
export function renderRemembered(remembered) {
  draw(Object.assign(view, remembered));
  syncInputs();
}

/**
 * What the shim itself has to say, until Python's next status.
 * @param {string} headline
 */
export function showStatus(headline, detail = "") {
  draw({ status: headline, detail });
}

/** @param {number | null} share */
export function renderProgress(share) {
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  if (bar.hidden && share === null) return;
  bar.hidden = share === null;
  bar.value = share ?? 0;
}

/**
 * @param {string} step
 * @param {number} share
 */
export function renderLoading(step, share) {
  if (document.body.dataset.python === "failed") drawPart("notice", []);
  setPython("loading", "loading");
  if (!all("[data-pending]").length) {
    if (view.status) showStatus(view.status, view.detail);
    else showStatus(_("Join all three sides with one group to win."), step);
  }
  renderProgress(share);
}

/**
 * @param {string} message
 * @param {Record<string, Command>} ways by their labels
 */
export function renderFailure(message, ways) {
  setPython("failed", "failed");
  showStatus(message);
  renderProgress(null);
  /** @type {Tree[]} */
  const buttons = Object.entries(ways).map(([label, way]) => [
    "button",
    { "data-command": JSON.stringify(way) },
    label,
  ]);
  /** @type {Tree[]} */
  const notice = [
    ["p", { id: "notice-text" }, _("Your games are safe.")],
    ["div", { class: "row" }, buttons],
  ];
  draw({ notice, urgent: true });
}

/**
 * Controls work only while Python is there to hear them.
 * @param {"loading" | "live" | "failed"} python
 * @param {string} state
 */
function setPython(python, state) {
  if (document.body.dataset.state !== state) document.body.dataset.state = state;
  if (document.body.dataset.python === python) return;
  document.body.dataset.python = python;
  for (const group of all("fieldset")) {
    group.disabled = python === "loading" || (python === "failed" && !group.contains(byId("notice")));
  }
}

/** @param {Partial<View>} changes */
function draw(changes) {
  for (const [part, content] of Object.entries(changes)) drawPart(part, content);
  if (changes.board) keepTabStop();
  if (changes.panel) revealCurrentMove();
  if ("urgent" in changes) placeNotice();
  if ("status" in changes || "detail" in changes) refitStatus();
}

/**
 * `data-part` shows a part of the view as an element's content, and `data-flags` copies some to its attributes.
 * @param {string} part
 * @param {unknown} content
 */
function drawPart(part, content) {
  for (const place of PLACES.filter(({ dataset }) => dataset.part === part)) {
    if (typeof content === "string") setText(place, content);
    else patch(place, /** @type {Tree[]} */ (content));
  }
  for (const place of FLAGGED.filter(({ dataset }) => dataset.flags?.split(" ").includes(part)))
    place.dataset[part] = String(content);
}

function revealCurrentMove() {
  const [current] = all("#moves [aria-current]");
  if (current) byId("moves").scrollTop = current.offsetTop - current.offsetHeight;
}
