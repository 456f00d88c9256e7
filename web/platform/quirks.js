// Faults of browsers that cannot be detected but by name, as they crash the tab.

/**
 * WebKit on iOS and iPadOS 18 crashes in the WebAssembly GC module through which Pyodide calls C functions
 * (Pyodide's issues 5428 and 5670). An iPad says that it is a Mac, and only Safari states WebKit's version.
 */
export function crashesOnTrampoline() {
  const { userAgent, maxTouchPoints } = navigator;
  const isIos = /iPhone|iPad/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
  return isIos && Number(/Version\/(\d+)/.exec(userAgent)?.[1] ?? 0) < 26;
}
