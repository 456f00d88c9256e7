// Turns buttons, inputs and the address bar into commands.

import { all, byId, setText } from "./dom.js";

/** @param {(command: Command) => void} send */
export function listenToControls(send) {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    const { do: name, command, opens } = button.dataset;
    if (opens) /** @type {HTMLDialogElement} */ (byId(opens)).showModal();
    if (!name && !command) return;
    button.closest("dialog")?.close();
    send(command ? JSON.parse(command) : { do: name });
  });

  for (const dialog of /** @type {HTMLDialogElement[]} */ (all("dialog"))) {
    dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
    });
  }

  for (const input of all("[data-setting]")) {
    input.addEventListener(input.type === "range" ? "input" : "change", () => {
      const value =
        input.type === "checkbox" ? input.checked : input.type === "radio" ? input.value : Number(input.value);
      send({ do: "set", [input.dataset.setting ?? ""]: value });
    });
  }
  byId("strength").addEventListener("input", () => setText(byId("strength-number"), byId("strength").value));
  byId("step").addEventListener("input", () => send({ do: "step", ply: Number(byId("step").value) }));

  const seed = byId("seed");
  seed.addEventListener("focus", () => seed.select());
  seed.addEventListener("blur", () => seed.value !== seed.defaultValue && openTyped());
  byId("seed-form").addEventListener("submit", (event) => {
    event.preventDefault();
    seed.blur();
  });
  function openTyped() {
    if (seed.value.trim()) send({ do: "open-typed", text: seed.value });
    seed.value = seed.defaultValue;
  }

  addEventListener("hashchange", ({ newURL }) => send({ do: "open-link", link: new URL(newURL).hash }));
}
