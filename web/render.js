// Draws what Python describes.

import { keepTabStop } from "./board.js";
import { all, byId, patch, setText } from "./dom.js";

/**
 * @param {View} view
 * @param {boolean} settled If not, the person has changed something since, and inputs must not jump back.
 */
export function render(view, settled) {
  Object.assign(document.body.dataset, { state: view.state, mode: view.mode });
  setText(byId("status"), view.status);
  byId("turn").className = view.turn;
  patch(byId("board"), [view.board]);
  keepTabStop();
  renderExtras(view);
  renderPanel(view.panel, settled);
  renderNotice(view.notice);
  patch(byId("games"), view.games.map(gameButton));
  renderSeed(view.seed);
  if (settled) renderSettings(view.settings);
}

/** @param {number | null} share */
export function renderProgress(share) {
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  bar.hidden = share === null;
  bar.value = share ?? 0;
}

/**
 * @param {string} step
 * @param {number} share
 */
export function renderLoading(step, share) {
  document.body.dataset.state = "loading";
  setText(byId("status"), step);
  renderProgress(share);
  renderNotice(null);
}

/** @param {string} message */
export function renderFailure(message) {
  document.body.dataset.state = "failed";
  setText(byId("status"), message);
  renderProgress(null);
  renderNotice({ text: "Your saved games are safe.", buttons: [{ label: "Try again", command: { do: "retry" } }] });
}

/** @param {View} view */
function renderExtras({ can, hinting }) {
  byId("undo").disabled = !can.undo;
  byId("redo").hidden = !can.redo;
  byId("hint").disabled = !can.hint;
  byId("hint").hidden = can.review;
  byId("hint").setAttribute("aria-pressed", String(hinting));
  byId("review").hidden = !can.review;
}

/**
 * @param {Panel | null} panel
 * @param {boolean} settled
 */
function renderPanel(panel, settled) {
  const { title = "", text = "", legend = [], chart, slider, choices = [], buttons = [] } = panel ?? {};
  byId("panel").hidden = !panel;
  setText(byId("panel-title"), title);
  setText(byId("panel-text"), text);
  patch(byId("chart"), chart ? [chart] : []);
  patch(byId("legend"), legend.map(legendItem));
  patch(byId("choices"), choices.map(button));
  patch(byId("panel-buttons"), buttons.map(button));
  const step = byId("step");
  step.hidden = !slider;
  if (slider && settled) {
    Object.assign(step, { max: slider.max, value: slider.value });
    step.setAttribute("aria-valuetext", slider.text);
  }
}

/** @param {Notice | null} notice */
function renderNotice(notice) {
  byId("notice").hidden = !notice;
  byId("dismiss").hidden = notice?.buttons[0]?.command?.do === "retry";
  setText(byId("notice-text"), notice?.text ?? "");
  patch(byId("notice-buttons"), notice?.buttons.map(button) ?? []);
}

/** @param {string} seed What is being typed stays until the board changes. */
function renderSeed(seed) {
  const input = byId("seed");
  if (input.defaultValue !== seed) input.value = input.defaultValue = seed;
  input.placeholder = "your own board";
}

/** @param {View["settings"]} settings */
function renderSettings(settings) {
  for (const input of all("[data-setting]")) {
    const value = settings[input.dataset.setting ?? ""];
    if (input.type === "radio") input.checked = input.value === value;
    else if (input.type === "checkbox") input.checked = value === true;
    else input.value = String(value);
  }
  setText(byId("strength-number"), String(settings.strength));
}

/**
 * @param {Button} description
 * @returns {Tree}
 */
function button({ label, command }) {
  return ["button", command ? { type: "button", "data-command": JSON.stringify(command) } : { disabled: "" }, label];
}

/**
 * @param {View["games"][number]} game
 * @returns {Tree}
 */
function gameButton({ title, detail, time, command }) {
  const [tag, attributes] = button({ label: "", command });
  const day = new Date(time).toLocaleDateString();
  return [
    tag,
    attributes,
    [
      ["span", {}, title],
      ["small", {}, `${detail}, ${day}`],
    ],
  ];
}

/**
 * @param {[kind: string, sign: string, meaning: string]} entry
 * @returns {Tree}
 */
function legendItem([kind, sign, meaning]) {
  return [
    "li",
    {},
    [
      ["b", { class: kind }, sign],
      ["span", {}, meaning],
    ],
  ];
}
