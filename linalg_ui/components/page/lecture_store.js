// @ts-check
// The browser's storage owns the visitor's lecture. Python proposes a change to the texts that it
// last heard of; if another tab has changed them since, it is told so and proposes again.
import { saveFile } from "../dom.js";

const STORAGE_KEYS = {
  lecture: "linalg-explorer-lecture",
  before: "linalg-explorer-lecture-before",
  saved: "linalg-explorer-lecture-saved",
};

/** @typedef {Record<string, string>} Texts */
/** @typedef {{ number: number, base: Texts, texts: Texts, file: string | null }} Proposal */
/** @typedef {{ proposal: Proposal | null, isAwaited: boolean }} LectureMessage */

export class LectureStore {
  /** What storage would not take: it may be full, or closed to an embedded page. */
  #unstored = /** @type {Texts | null} */ (null);
  #session = "";
  #applied = 0;

  /** @param {(report: { texts: Texts, applied: number }) => void} tellPython */
  constructor(tellPython) {
    this.report = () => tellPython({ texts: this.#read(), applied: this.#applied });
    addEventListener("storage", ({ key }) => {
      if (key === null || Object.values(STORAGE_KEYS).includes(key)) this.report();
    });
  }

  /** @param {string} session @param {LectureMessage} data */
  update(session, { proposal, isAwaited }) {
    const isNewSession = session !== this.#session;
    if (isNewSession) [this.#session, this.#applied] = [session, 0];
    const stored = this.#read();
    if (proposal && proposal.number > this.#applied) {
      if (Object.keys(stored).every((name) => stored[name] === proposal.base[name])) {
        this.#write(proposal.texts);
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
    const text = (/** @type {string} */ key) => {
      try {
        return localStorage.getItem(key) ?? "";
      } catch {
        return "";
      }
    };
    return this.#unstored ??
      Object.fromEntries(Object.entries(STORAGE_KEYS).map(([name, key]) => [name, text(key)]));
  }

  /** @param {Texts} texts */
  #write(texts) {
    try {
      for (const [name, key] of Object.entries(STORAGE_KEYS)) {
        localStorage.setItem(key, texts[name]);
      }
      this.#unstored = null;
    } catch {
      this.#unstored = texts;
    }
  }
}
