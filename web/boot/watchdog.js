/**
 * Counts ticks and not the clock, so that a tab that was frozen is not taken for hung.
 * @param {number} seconds
 * @param {() => void} onSilence
 * @returns {() => void} calls it off
 */
export function watchdog(seconds, onSilence) {
  let left = seconds;
  const timer = setInterval(() => {
    if (--left > 0) return;
    clearInterval(timer);
    onSilence();
  }, 1000);
  return () => clearInterval(timer);
}
