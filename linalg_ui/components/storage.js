// @ts-check
// The browser's storage, which may be full, or closed to an embedded page. What it will not take
// stays in this tab.

export class Store {
  /** @type {Map<string, string>} */
  #unstored = new Map();

  /** @param {() => Pick<Storage, "getItem" | "setItem">} storage Even asking for it can throw. */
  constructor(storage = () => localStorage) {
    this.storage = storage;
  }

  get hasFailed() {
    return this.#unstored.size > 0;
  }

  /** Empty if nothing is stored. @param {string} key */
  read(key) {
    try {
      return this.#unstored.get(key) ?? this.storage().getItem(key) ?? "";
    } catch {
      return "";
    }
  }

  /** Those that hold something. */
  keys() {
    const keys = [...this.#unstored.keys()];
    try {
      keys.push(...Object.keys(this.storage()));
    } catch { /* it is closed */ }
    return keys.filter((key) => this.read(key));
  }

  /** @param {string} key @returns {any} Null if it is missing or damaged. */
  parsed(key) {
    try {
      return JSON.parse(this.read(key));
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {string} text */
  write(key, text) {
    try {
      this.storage().setItem(key, text);
      this.#unstored.delete(key);
    } catch {
      this.hold(key, text);
    }
  }

  /** For this tab only. @param {string} key @param {string} text */
  hold(key, text) {
    this.#unstored.set(key, text);
  }
}

/** @param {string[]} keys @param {() => void} action Called when another tab changes any of them. */
export function onStored(keys, action, options = {}) {
  addEventListener(
    "storage",
    ({ key }) => (key === null || keys.includes(key)) && action(),
    options,
  );
}
