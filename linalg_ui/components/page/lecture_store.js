// @ts-check
// The browser's storage owns the visitor's lectures. Python proposes a change to the texts that it
// last heard of; if another tab has changed them since, it is told so and proposes again.
import { saveFile } from "../dom.js";
import { Store } from "../storage.js";

// The lecture `own-1f` is under this prefix and `-1f`, followed by the ending of each of its texts.
const PREFIX = "linalg-explorer-lecture";
const ENDINGS = { lecture: "", before: "-before", saved: "-saved" };
const LECTURE_KEY = new RegExp(`^${PREFIX}(-[0-9a-f]+)?(?:-before|-saved)?$`);

/** @typedef {Record<string, string>} Texts */
/** @typedef {{ number: number, base: Texts, texts: Texts, file: string[] | null }} Proposal */
/** @typedef {{ proposals: Record<string, Proposal>, isWanted: boolean }} LibraryMessage */

/** @param {string} key */
const lecturesAt = (key) => LECTURE_KEY.test(key) ? [key.replace(LECTURE_KEY, "own$1")] : [];

/** @param {string} name */
const keysOf = (name) =>
  Object.entries(ENDINGS).map(([part, ending]) => [part, name.replace("own", PREFIX) + ending]);

export class LectureStore {
  #store = new Store();
  /** The session that has been told of every lecture. */
  #session = "";
  /** @type {Record<string, number>} The last proposal that was taken, for each lecture. */
  #applied = {};
  /** @type {Set<string>} The lectures of the last report. */
  #reported = new Set();

  /** @param {(report: object) => void} tellPython @param {() => boolean} isUnheard */
  constructor(tellPython, isUnheard) {
    this.tellPython = tellPython;
    this.isUnheard = isUnheard;
    addEventListener("storage", ({ key }) => {
      const names = key === null ? Object.keys(this.#applied) : lecturesAt(key);
      if (this.#session && names.length) this.#report(names);
    });
  }

  /** @param {string} session @param {LibraryMessage} message */
  update(session, { proposals, isWanted }) {
    const isNew = session !== this.#session;
    if (isNew) [this.#session, this.#applied] = [isWanted ? session : "", {}];
    if (!isWanted) return;
    const due = Object.keys(proposals).filter((n) => proposals[n].number > (this.#applied[n] ?? 0));
    for (const name of due) this.#take(name, proposals[name]);
    if (isNew) this.#report([...due, ...this.#store.keys().flatMap(lecturesAt)]);
    else if (due.length) this.#report(due);
    // Streamlit repeats the last report in every message, so a whole library makes way.
    else if (this.#reported.size > 1 && !this.isUnheard()) this.#report([]);
  }

  /** @param {string} name @param {Proposal} proposal */
  #take(name, { number, base, texts, file }) {
    if (keysOf(name).some(([part, key]) => this.#store.read(key) !== base[part])) return;
    for (const [part, key] of keysOf(name)) this.#store.write(key, texts[part]);
    this.#applied[name] = number;
    if (file) saveFile(new Blob([file[1]], { type: "application/toml" }), file[0]);
  }

  /** A report replaces one that is still on its way, so it repeats that. @param {string[]} names */
  #report(names) {
    this.#reported = new Set([...names, ...(this.isUnheard() ? this.#reported : [])]);
    const lectures = [...this.#reported].map((name) => {
      const texts = keysOf(name).map(([part, key]) => [part, this.#store.read(key)]);
      return [name, { texts: Object.fromEntries(texts), applied: this.#applied[name] ??= 0 }];
    });
    this.tellPython({ lectures: Object.fromEntries(lectures), hasFailed: this.#store.hasFailed });
  }
}
