// Runs before the page's own scripts. Widgets send their values on timers, so the driver has to
// know whether one is still running.
const { setTimeout: start, clearTimeout: cancel } = globalThis;
const delays = new Map();

globalThis.setTimeout = (callback, delay = 0, ...rest) => {
  const timer = start(() => {
    delays.delete(timer);
    callback(...rest);
  }, delay);
  delays.set(timer, delay);
  return timer;
};

globalThis.clearTimeout = (timer) => {
  delays.delete(timer);
  cancel(timer);
};

globalThis.hasTimerWithin = (longest) => [...delays.values()].some((delay) => delay <= longest);
