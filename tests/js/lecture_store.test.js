// @ts-check
import assert from "node:assert/strict";
import { resolveObjectURL } from "node:buffer";
import { LectureStore } from "../../linalg_ui/components/page/lecture_store.js";
import { pass, provide, test } from "./stand_ins.js";

/** @import { Proposal, Texts } from "../../linalg_ui/components/page/lecture_store.js" */

// Visitors' browsers already hold lectures under this key.
const KEY = "linalg-explorer-lecture";

/** @param {string} lecture */
const texts = (lecture, before = "") => ({ lecture, before, saved: "" });

/** @param {number} number @param {Texts} base @param {Texts} texts @returns {Proposal} */
const proposal = (number, base, texts) => ({ number, base, texts, file: null });

/** A tab of a browser whose storage holds `lecture`. */
function opened(lecture = "") {
  const items = new Map([[KEY, lecture]]), storage = { room: Infinity, isClosed: false };
  const methods = {
    /** @param {string} key */
    getItem(key) {
      if (storage.isClosed) throw new DOMException("", "SecurityError");
      return items.get(key) ?? null;
    },
    /** @param {string} key @param {string} text */
    setItem(key, text) {
      if (storage.isClosed) throw new DOMException("", "SecurityError");
      if (text.length > storage.room) throw new DOMException("", "QuotaExceededError");
      items.set(key, text);
    },
  };
  const listing = {
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  };
  provide("localStorage", new Proxy(methods, listing));
  const tab = new EventTarget(), line = { isUnheard: false, names: [""] };
  provide("addEventListener", tab.addEventListener.bind(tab));
  /** @type {unknown[]} What each report says of the first lecture. */
  const reports = [];
  const store = new LectureStore((/** @type {any} */ { lectures }) => {
    line.names = Object.keys(lectures);
    reports.push(lectures.own);
  }, () => line.isUnheard);
  /** The reports that an action leads to. @param {() => void} action */
  const reportsOf = (action) => {
    action();
    pass();
    return reports.splice(0);
  };
  /** @param {Proposal | null} proposal */
  const run = (proposal, { session = "first", isWanted = true } = {}) =>
    reportsOf(() =>
      store.update(session, { proposals: proposal ? { own: proposal } : {}, isWanted })
    );
  /** @param {string | null} key */
  const hear = (key) =>
    reportsOf(() => tab.dispatchEvent(Object.assign(new Event("storage"), { key })));
  return { items, storage, line, run, hear };
}

test("lectures cost no second run until Python wants them", () => {
  const { run, hear } = opened("A");
  assert.deepEqual([run(null, { isWanted: false }), hear(KEY)], [[], []]);
  assert.deepEqual(run(null), [{ texts: texts("A"), applied: 0 }]);
});

test("the whole library is sent until it is heard, and then only what changes", () => {
  const { items, line, run, hear } = opened("A");
  items.set(`${KEY}-1f`, "B").set(`${KEY}-1f-before`, "C").set(`${KEY}-2e`, "").set("theme", "D");
  run(null);
  line.isUnheard = true;
  hear(KEY);
  assert.deepEqual(line.names, ["own", "own-1f"]);
  line.isUnheard = false;
  run(null);
  assert.deepEqual(line.names, []);
  hear(`${KEY}-1f-saved`);
  assert.deepEqual(line.names, ["own-1f"]);
});

test("each session is told of a stored lecture once", () => {
  const { run } = opened("A");
  assert.deepEqual(run(null), [{ texts: texts("A"), applied: 0 }]);
  assert.deepEqual(run(null), []);
  assert.deepEqual(run(null, { session: "second" }), [{ texts: texts("A"), applied: 0 }]);
});

test("a proposal is applied once, however often it comes", () => {
  const { items, run } = opened("A");
  const change = proposal(1, texts("A"), texts("B", "A"));
  assert.deepEqual(run(change), [{ texts: texts("B", "A"), applied: 1 }]);
  assert.equal(items.get(KEY), "B");
  items.set(KEY, "A").set(`${KEY}-before`, ""); // another tab undoes it
  assert.deepEqual(run(change), []);
  assert.equal(items.get(KEY), "A");
});

test("a proposal never overwrites what another tab has written since", () => {
  const { items, run } = opened("theirs");
  assert.deepEqual(run(proposal(1, texts("A"), texts("mine"))), [
    { texts: texts("theirs"), applied: 0 },
  ]);
  assert.equal(items.get(KEY), "theirs");
  assert.deepEqual(run(proposal(1, texts("theirs"), texts("both"))), [
    { texts: texts("both"), applied: 1 },
  ]);
});

test("a difference in the text kept for undo is a conflict too", () => {
  const { run } = opened("A");
  assert.deepEqual(run(proposal(1, texts("A", "older"), texts("B"))), [
    { texts: texts("A"), applied: 0 },
  ]);
});

test("a new session counts its proposals from 1 again", () => {
  const { run } = opened();
  run(proposal(7, texts(""), texts("A")));
  assert.deepEqual(run(proposal(1, texts("A"), texts("B")), { session: "second" }), [
    { texts: texts("B"), applied: 1 },
  ]);
});

test("another tab's change or a cleared storage is reported, and other keys are not", () => {
  const { items, run, hear } = opened("theirs");
  run(null);
  assert.deepEqual(hear(KEY), [{ texts: texts("theirs"), applied: 0 }]);
  assert.deepEqual(hear("theme"), []);
  items.clear();
  assert.deepEqual(hear(null), [{ texts: texts(""), applied: 0 }]);
});

test("where storage is closed, the lecture lasts as long as the tab", () => {
  const { storage, run } = opened();
  storage.isClosed = true;
  run(proposal(1, texts(""), texts("A")));
  assert.deepEqual(run(null, { session: "second" }), [{ texts: texts("A"), applied: 0 }]);
});

test("a lecture too long to store is kept, and storage takes over again once one fits", () => {
  const { items, storage, run, hear } = opened("A");
  storage.room = 3;
  assert.deepEqual(run(proposal(1, texts("A"), texts("long"))), [
    { texts: texts("long"), applied: 1 },
  ]);
  assert.equal(items.get(KEY), "A");
  run(proposal(2, texts("long"), texts("B")));
  assert.equal(items.get(KEY), "B");
  items.set(KEY, "C");
  assert.deepEqual(hear(KEY), [{ texts: texts("C"), applied: 2 }]);
});

test("a file is saved once, and not from a lecture that is out of date", async () => {
  const { run } = opened("A");
  /** @type {string[]} */
  const addresses = [];
  const link = { href: "", click: () => addresses.push(link.href) };
  provide("document", { createElement: () => link });
  run({ ...proposal(1, texts("older"), texts("older")), file: ["a.toml", "older"] });
  const save = { ...proposal(1, texts("A"), texts("A")), file: ["a.toml", 'title = "고윳값"'] };
  run(save);
  run(save);
  assert.equal(addresses.length, 1);
  assert.equal(await resolveObjectURL(addresses[0])?.text(), save.file[1]);
});
