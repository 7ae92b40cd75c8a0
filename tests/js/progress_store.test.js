// @ts-check
import assert from "node:assert/strict";
import { MOST_RECORDS, ProgressStore } from "../../linalg_ui/topics/practice/progress_store.js";
import { test } from "./stand_ins.js";

/** @param {string | null} text */
function storageWith(text) {
  return {
    getItem: () => text,
    setItem: (/** @type {string} */ _, /** @type {string} */ value) => void (text = value),
  };
}

test("a tab that is behind adds what it has and undoes nothing", () => {
  const storage = storageWith(null);
  new ProgressStore(() => storage).merge("a", { 1: [0, 4, "5"], 2: [1, 1, ""] });
  const behind = new ProgressStore(() => storage);
  behind.merge("a", { 1: [0, 1, ""], 2: [0, 3, "7"], 3: [0, 2, ""] });
  assert.deepEqual(behind.records("a"), { 1: [0, 4, "5"], 2: [1, 1, ""], 3: [0, 2, ""] });
  assert.deepEqual(behind.records("b"), {});
});

test("the oldest records give way", () => {
  const storage = storageWith(null), store = new ProgressStore(() => storage);
  const many = Array.from({ length: MOST_RECORDS }, (_, n) => [n + 1, [0, 4, ""]]);
  store.merge("old", Object.fromEntries(many));
  store.merge("new", { 1: [0, 4, ""] });
  assert.equal(Object.keys(store.records("old")).length, MOST_RECORDS - 1);
  assert.deepEqual([store.records("old")[1], store.records("new")[1]], [undefined, [0, 4, ""]]);
});

test("damage costs only what is damaged", () => {
  for (const text of ["{", "null", "7", '{"version":1,"rows":3}']) {
    const storage = storageWith(text);
    new ProgressStore(() => storage).merge("a", { 1: [0, 4, ""] });
    assert.deepEqual(new ProgressStore(() => storage).records("a"), { 1: [0, 4, ""] });
  }
  const storage = storageWith('{"version":1,"rows":[null,["a",1,0,9,""],["a",2,0,4,"x"]]}');
  assert.deepEqual(new ProgressStore(() => storage).records("a"), { 2: [0, 4, "x"] });
});

test("where storage is closed or a later release's, progress stays in the tab", () => {
  const later = storageWith('{"version":2}');
  for (const storage of [() => later, () => assert.fail("closed")]) {
    const store = new ProgressStore(storage);
    store.merge("a", { 1: [0, 4, ""] });
    assert.deepEqual([store.hasFailed, store.records("a")], [true, { 1: [0, 4, ""] }]);
  }
  assert.equal(later.getItem(), '{"version":2}');
});
