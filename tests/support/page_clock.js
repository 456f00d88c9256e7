// Takes time out of the browser tests, so that they mean the same on a busy machine and on any day.

{
  // The page's watchdogs count the ticks of a one-second interval. Here they tick only when a test says so.
  const [{ setInterval, clearInterval }, ticking] = [window, new Map()];
  let made = 0;
  window.setInterval = (action, ms) => (ms === 1000 ? (ticking.set(--made, action), made) : setInterval(action, ms));
  window.clearInterval = (id) => ticking.delete(id) || clearInterval(id);
  window.passSeconds = (seconds) => {
    for (let second = 0; second < seconds; second++) for (const tick of [...ticking.values()]) tick();
  };

  // Python's calendar starts at noon of one day. Its worker's code comes from a blob, or on disk from a data address.
  const calendar = `{ const { now } = Date; Date.now = () => now() + ${window.calendarShift ?? 0}; }`;
  window.Blob = new Proxy(Blob, {
    construct: (Blob, [parts, options]) =>
      new Blob(options?.type === "text/javascript" ? [calendar, ...parts] : parts, options),
  });
  window.Worker = new Proxy(Worker, {
    construct: (Worker, [url, options]) =>
      new Worker(url.replace(/^data:text\/javascript,/, `$&${encodeURIComponent(calendar)}`), options),
  });
}
