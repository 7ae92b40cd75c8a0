// @ts-check
// The browser's storage owns the visitor's lecture. Python proposes a change to the texts that it
// last heard of; if another tab has changed them since, it is told so and proposes again.
import { saveFile } from "../dom.js";
import { onStored, Store } from "../storage.js";

const STORAGE_KEYS = {
  lecture: "linalg-explorer-lecture",
  before: "linalg-explorer-lecture-before",
  saved: "linalg-explorer-lecture-saved",
};

/** @typedef {Record<string, string>} Texts */
/** @typedef {{ number: number, base: Texts, texts: Texts, file: string | null }} Proposal */
/** @typedef {{ proposal: Proposal | null, isAwaited: boolean }} LectureMessage */

export class LectureStore {
  #store = new Store();
  #session = "";
  #applied = 0;

  /** @param {(report: { texts: Texts, applied: number }) => void} tellPython */
  constructor(tellPython) {
    this.report = () => tellPython({ texts: this.#read(), applied: this.#applied });
    onStored(Object.values(STORAGE_KEYS), this.report);
  }

  /** @param {string} session @param {LectureMessage} data */
  update(session, { proposal, isAwaited }) {
    const isNewSession = session !== this.#session;
    if (isNewSession) [this.#session, this.#applied] = [session, 0];
    const stored = this.#read();
    if (proposal && proposal.number > this.#applied) {
      if (Object.keys(stored).every((name) => stored[name] === proposal.base[name])) {
        for (const [name, key] of Object.entries(STORAGE_KEYS)) {
          this.#store.write(key, proposal.texts[name]);
        }
        this.#applied = proposal.number;
        if (proposal.file !== null) {
          saveFile(new Blob([proposal.file], { type: "application/toml" }), "lecture.toml");
        }
      }
      this.report();
    } else if (isAwaited || (isNewSession && stored.lecture)) this.report();
  }

  /** @returns {Texts} */
  #read() {
    const texts = Object.entries(STORAGE_KEYS).map(([name, key]) => [name, this.#store.read(key)]);
    return Object.fromEntries(texts);
  }
}
