// What the benchmarks do inside a page. Times are milliseconds, taken here so that no driver's delay is in them.

{
  const find = (selector) => document.querySelector(selector);
  const stones = () => document.querySelectorAll("[data-owner]").length;
  const waiting = () => ["yours", "over"].includes(document.body?.dataset.state);

  const until = (condition) =>
    new Promise((resolve) => {
      const check = () => condition() && (observer.disconnect(), resolve(performance.now()));
      const observer = new MutationObserver(check);
      observer.observe(document, { subtree: true, attributes: true, childList: true });
      check();
    });

  const timed = async (act, condition) => {
    const began = performance.now();
    act();
    return (await until(condition)) - began;
  };

  const probes = {
    started: until(waiting),

    async stockStart(wheel) {
      const { loadPyodide } = await import(new URL("pyodide.mjs", location.href));
      const pyodide = await loadPyodide();
      await pyodide.loadPackage(new URL(wheel, location.href).href);
      pyodide.runPython("import numpy");
      return performance.now();
    },

    newGame() {
      const seed = find("#seed").value;
      return timed(
        () => find("[data-do=new-game]").click(),
        () => find("#seed").value !== seed,
      );
    },

    reply(name) {
      const before = stones();
      const cell = find(name ? `[data-cell=${name}]` : "[data-cell]:not([data-owner])");
      return timed(
        () => cell.dispatchEvent(new MouseEvent("click", { bubbles: true })),
        () => stones() > before && waiting(),
      );
    },

    async firstReply(seed) {
      location.hash = `seed=${seed}&you=black&moves=a1,a10`;
      await until(() => find("#seed").value === String(seed));
      return probes.reply("j10");
    },

    async wholeGame() {
      await probes.newGame();
      while (document.body.dataset.state !== "over") await probes.reply();
    },

    /** Positions a second. */
    async stockNetwork(batches) {
      const ort = await import(new URL("ort.wasm.bundle.min.mjs", location.href));
      ort.env.wasm.numThreads = 1;
      const session = (probes.session ??= await ort.InferenceSession.create("ginny.onnx"));
      const inputs = batches.map(({ links, positions, cells }) => ({
        links: new ort.Tensor(
          "uint8",
          Uint8Array.from(atob(links), (letter) => letter.charCodeAt(0)),
          [positions, 2, cells + 3, cells],
        ),
      }));
      for (const input of inputs.slice(0, 30)) await session.run(input);
      const began = performance.now();
      for (const input of inputs) await session.run(input);
      return (1000 * batches.reduce((sum, batch) => sum + batch.positions, 0)) / (performance.now() - began);
    },
  };
  window.probes = probes;
}
