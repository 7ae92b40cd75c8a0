// @ts-check
// Progress in the browser's storage. Of two records of one problem the further wins, here as in
// linalg_core/practice/progress.py, so neither a second tab nor a late message can undo anything.
import { Store } from "../../components/storage.js";

export const PROGRESS_KEY = "linalg-explorer-practice";
export const MOST_RECORDS = 1000;
const FORMAT_VERSION = 1;
const BEST_OUTCOME = 4;

/** @typedef {[attempt: number, outcome: number, answer: string]} ProblemRecord */
/** @typedef {[series: string, number: number, ...ProblemRecord]} Row */
/** @typedef {Record<string, ProblemRecord>} Records By the problem's number. */

/** @param {ProblemRecord} record @param {ProblemRecord} [other] */
export function isFurther([attempt, outcome], other = [0, 0, ""]) {
  return attempt === other[0] ? outcome > other[1] : attempt > other[0];
}

/** @param {unknown} row @returns {row is Row} */
function isRow(row) {
  if (!Array.isArray(row) || row.length !== 5) return false;
  const [series, number, attempt, outcome, answer] = row;
  return [series, answer].every((text) => typeof text === "string") &&
    [number, attempt, outcome].every((whole) => Number.isSafeInteger(whole) && whole >= 0) &&
    outcome <= BEST_OUTCOME;
}

export class ProgressStore extends Store {
  #isLater = false;

  /** @param {string} series @returns {Records} */
  records(series) {
    const rows = this.#rows().filter((row) => row[0] === series);
    return Object.fromEntries(rows.map(([, number, ...record]) => [number, record]));
  }

  /** Changed rows go last, and the oldest give way. @param {string} series @param {Records} records */
  merge(series, records) {
    const stored = this.records(series);
    const news = new Map(Object.entries(records).filter(([n, it]) => isFurther(it, stored[n])));
    if (!news.size) return;
    const rows = this.#rows().filter((row) => row[0] !== series || !news.has(String(row[1])));
    for (const [number, record] of news) rows.push([series, Number(number), ...record]);
    this.#write(rows.slice(-MOST_RECORDS));
  }

  /** @returns {Row[]} */
  #rows() {
    const { version, rows } = this.parsed(PROGRESS_KEY) ?? {};
    return version === FORMAT_VERSION && Array.isArray(rows) ? rows.filter(isRow) : [];
  }

  /** @param {Row[]} rows */
  #write(rows) {
    const text = JSON.stringify({ version: FORMAT_VERSION, rows });
    // A later release's are not ours to replace.
    this.#isLater ||= this.parsed(PROGRESS_KEY)?.version > FORMAT_VERSION;
    if (this.#isLater) this.hold(PROGRESS_KEY, text);
    else this.write(PROGRESS_KEY, text);
  }
}
