// @ts-check
import { mock } from "node:test";

/**
 * A test whose timers run only when it calls `pass`.
 * @param {string} name @param {() => void | Promise<void>} body
 */
export function test(name, body) {
  Deno.test(name, async () => {
    mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
    try {
      await body();
    } finally {
      mock.timers.reset();
    }
  });
}

/** One millisecond at a time, so that a timer set by a timer runs too. */
export function pass(milliseconds = 2000) {
  for (let passed = 0; passed < milliseconds; passed++) mock.timers.tick(1);
}

/** Replaces a global of the browser. @param {string} name @param {unknown} value */
export function provide(name, value) {
  Object.defineProperty(globalThis, name, { value, configurable: true });
}
