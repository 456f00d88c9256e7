// What is wrong with the layout of the screen as it is now, in words.
() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter(
      (it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".unseen, h1"),
    );
  const box = (it) => it.getBoundingClientRect();
  const faults = [];
  const note = (fault, elements) =>
    faults.push(...elements.map((it) => `${fault}: ${it.ariaLabel ?? (it.textContent || it.id).slice(0, 40)}`));

  const isCut = (it) => it.scrollWidth > it.clientWidth + 1 && getComputedStyle(it).textOverflow !== "ellipsis";
  note("cut", shown("button, p, h2, label, #seed, .toolbar, .tabs, nav").filter(isCut));

  const isSmall = (it) => Math.min(box(it).width, box(it).height) < 43.5;
  const targets = shown("button, a, select, summary, input, textarea").map((it) => it.closest("label") ?? it);
  const isForAMouse = (it) => innerWidth > 900 && it.closest("#moves, #lines, #panel .caption");
  note(
    "small for a finger",
    targets.filter((it) => isSmall(it) && !isForAMouse(it)),
  );

  const coversACell = (it) => {
    const { left, right, bottom } = box(it);
    return [left + 3, right - 3].some((x) => document.elementsFromPoint(x, bottom - 3).some((at) => at.dataset.cell));
  };
  note("over the board", shown(".corner button").filter(coversACell));
  note("too long", shown("#status[tabindex]"));
  note("a second main action", shown("button.primary").slice(1));

  const page = scope === document.body ? document.documentElement : scope;
  if (page.scrollWidth > page.clientWidth) faults.push("wider than the window");
  return faults;
};
