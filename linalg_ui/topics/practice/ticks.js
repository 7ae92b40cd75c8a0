// @ts-check
// The ten ticks of a set, each a way to its problem. See ticks.py.
import { Bridge, mounted } from "../../components/bridge.js";
import { element, fill, setText } from "../../components/dom.js";
import { onStored } from "../../components/storage.js";
import { isFurther, PROGRESS_KEY, ProgressStore } from "./progress_store.js";

/**
 * @typedef {object} Message
 * @property {string} session
 * @property {string} language
 * @property {string} series
 * @property {import("./progress_store.js").Records} records
 * @property {boolean} isAwaited
 * @property {{ number: number, look: string, label: string }[]} ticks
 * @property {Record<string, string>} words
 * @property {{ place: number | "summary" }} values
 */

const store = new ProgressStore();

/** A rerun before then makes a widget whose script is still loading start without its value. */
function isPageDrawn() {
  return document.querySelector("[data-test-script-state=notRunning]") &&
    !document.querySelector("[data-testid=stSkeleton]");
}

class Ticks {
  #bridge = new Bridge();
  #data = /** @type {Message | null} */ (null);
  /** @type {HTMLElement[]} */
  #buttons = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #listening = new AbortController();

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.root = element(parent, "nav", { class: "ticks", "data-testid": "ticks" });
    const bar = element(this.root, "div", { class: "bar" });
    this.earlier = element(bar, "button", { class: "earlier" });
    this.name = element(bar, "span");
    this.summary = element(bar, "button", { class: "summary" });
    this.summary.onclick = () => this.#go("summary");
    this.row = element(this.root, "div", { class: "row" });
    this.warning = element(this.root, "p", { role: "status" });
    onStored([PROGRESS_KEY], () => this.#tellSoon(), { signal: this.#listening.signal });
  }

  /** @param {{ data: Message }} component */
  update(component) {
    const { series, records, values } = component.data;
    const before = this.#data;
    this.#data = component.data;
    this.#bridge.receive(component);
    store.merge(series, records);
    this.#tellSoon();
    this.#draw();
    // On a phone the button that led here is far below the start of the next problem.
    if (before && (before.values.place !== values.place || before.series !== series)) {
      this.root.scrollIntoView({ block: "nearest" });
    }
  }

  destroy() {
    this.#listening.abort();
    clearTimeout(this.#timer);
  }

  #tellSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => isPageDrawn() ? this.#tellPython() : this.#tellSoon(), 30);
  }

  #tellPython() {
    if (!this.#data || this.#bridge.isAhead("stored")) return;
    const { series, records: known, isAwaited } = this.#data;
    const records = store.records(series);
    if (isAwaited || Object.entries(records).some(([n, record]) => isFurther(record, known[n]))) {
      this.#bridge.change("stored", { series, records });
      this.#bridge.release();
    }
  }

  /** @param {number | "summary"} place */
  #go(place) {
    this.#bridge.change("place", place);
    this.#bridge.release();
    this.#draw();
  }

  #draw() {
    if (!this.#data) return;
    const { ticks, words, language } = this.#data;
    const { place } = /** @type {Message["values"]} */ (this.#bridge.values);
    const [first, last] = [ticks[0].number, ticks[ticks.length - 1].number];
    const name = fill(words.set, { first, last });
    Object.assign(this.root, { lang: language, ariaLabel: name });
    setText(this.name, name);
    Object.assign(this.earlier, { hidden: first === 1, ariaLabel: words.earlier });
    this.earlier.onclick = () => this.#go(first - ticks.length);
    setText(this.summary, words.summary);
    this.summary.ariaCurrent = String(place === "summary");
    setText(this.warning, store.hasFailed ? words.not_kept : "");
    ticks.forEach(({ number, look, label }, index) => {
      const button = this.#buttons[index] ??= element(this.row, "button");
      setText(button, String(number % 1000)); // more digits would not fit a phone
      Object.assign(button, { className: look, ariaLabel: label, title: label });
      button.ariaCurrent = String(number === place);
      button.onclick = () => this.#go(number);
    });
  }
}

export default mounted((/** @type {HTMLElement} */ parent) => new Ticks(parent));
