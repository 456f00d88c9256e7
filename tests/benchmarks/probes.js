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

  const tap = (name) =>
    find(name ? `[data-cell=${name}]` : "[data-cell]:not([data-owner])").dispatchEvent(
      new MouseEvent("click", { bubbles: true }),
    );
  // A message posted in a frame is the first task after it.
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(0));
    });

  // Python's worker gets `pyodide` and `page` as globals.
  window.Blob = new Proxy(Blob, {
    construct: (Blob, [parts, ...rest]) =>
      new Blob(
        parts.map((part) => part.replace?.(/=(\w+)\.pyimport\(/, "=self.page=(self.pyodide=$1).pyimport(") ?? part),
        ...rest,
      ),
  });

  const probes = {
    started: until(waiting),
    shown: until(stones).then(painted),
    moved: until(stones).then(async () => {
      await painted();
      const before = stones();
      if (window.tapAtOnce) tap();
      return until(() => stones() > before);
    }),

    async stockStart() {
      const { loadPyodide } = await import(new URL("pyodide.mjs", location.href));
      await loadPyodide();
      return performance.now();
    },

    newGame() {
      const seed = find("#seed").value;
      return timed(
        () => find("[data-do=new-game], [data-command*=new-game]").click(),
        () => find("#seed").value !== seed,
      );
    },

    reply(name) {
      const before = stones();
      return timed(
        () => tap(name),
        () => stones() > before && waiting(),
      );
    },

    async drawn(name) {
      await new Promise((resolve) => setTimeout(resolve, 300));
      const began = performance.now();
      await probes.reply(name);
      return (await painted()) - began;
    },

    open([seed, fields]) {
      location.hash = `seed=${seed}&${fields}`;
      return until(() => find("#seed").value === String(seed));
    },

    puzzle([number, seed]) {
      location.hash = `puzzle=${number}`;
      return until(() => find("#seed").value === seed);
    },

    /** `looks`: for how long the person looks at the new board first. */
    async firstReply(seed, looks = 1000) {
      await probes.open([seed, "you=black&moves=a1,a10"]);
      await new Promise((resolve) => setTimeout(resolve, looks));
      return probes.reply("j10");
    },

    review(shown) {
      const button = [...document.querySelectorAll("#panel button")].find((each) => each.textContent === "Review");
      return timed(
        () => button.click(),
        () => find("main").textContent.match(shown),
      );
    },
    async wholeGame() {
      await probes.newGame();
      while (document.body.dataset.state !== "over") await probes.reply();
    },
  };
  window.probes = probes;
}
