// @ts-check
import assert from "node:assert/strict";
import { Bridge, mounted } from "../../linalg_ui/components/bridge.js";
import { pass, provide, test } from "./stand_ins.js";

/** A bridge that has had its first message, with x = 0 and y = 0. */
function connected(acknowledged = 0) {
  const bridge = new Bridge();
  const line = { isUp: true }, parentElement = { isConnected: true };
  provide("document", { querySelector: () => (line.isUp ? {} : null) });
  /** @type {{ time: number, changes: object }[]} */
  const sent = [];
  /** @param {object} values @param {number} acknowledged */
  const answer = (values, acknowledged, session = "first") =>
    bridge.receive({
      data: { values, acknowledged, session },
      parentElement,
      setStateValue: (/** @type {string} */ _, /** @type {typeof sent[0]} */ report) =>
        sent.push(report),
    });
  /** @param {string} name @param {unknown} value */
  const drag = (name, value) => {
    bridge.change(name, value);
    bridge.release();
  };
  answer({ x: 0, y: 0 }, acknowledged);
  return { bridge, line, parentElement, sent, answer, drag };
}

test("only values that differ count as changed, and an equal one keeps its identity", () => {
  const { bridge, answer } = connected();
  const points = [[1, 2]];
  assert.deepEqual(answer({ x: points, y: 0 }, 0), ["x"]);
  assert.deepEqual(answer({ x: [[1, 2]], y: 5 }, 0), ["y"]);
  assert.ok(Object.values(bridge.values).includes(points)); // undo tells gestures apart by identity
});

test("Python hears nothing until the release, and then only the last value", () => {
  const { bridge, sent } = connected();
  bridge.change("x", 1);
  bridge.change("x", 2);
  assert.equal(sent.length, 0);
  bridge.release();
  bridge.release();
  assert.deepEqual(sent.map(({ changes }) => changes), [{ x: [1, 2] }]);
});

test("a message leaves what the hand holds, and changes the rest", () => {
  const { bridge, answer } = connected();
  bridge.change("x", 1);
  assert.deepEqual(answer({ x: 7, y: 7 }, 0), ["y"]);
  assert.deepEqual(bridge.values, { x: 1, y: 7 });
  assert.deepEqual([bridge.isAhead("y"), bridge.isAhead("y", "x")], [false, true]);
});

test("a slow echo does not undo a newer change", () => {
  const { bridge, answer, drag } = connected();
  drag("x", 1);
  drag("x", 2);
  assert.deepEqual(answer({ x: 1 }, 1), []);
  assert.deepEqual(bridge.values, { x: 2, y: 0 });
  assert.equal(bridge.isAhead("x"), true);
  assert.deepEqual(answer({ x: 2 }, 2), []);
  assert.equal(bridge.isAhead("x"), false);
});

test("the echo of one drag does not disturb the next", () => {
  const { bridge, answer, drag } = connected();
  drag("x", 1);
  bridge.change("x", 2);
  answer({ x: 1 }, 1);
  assert.deepEqual(bridge.values, { x: 2, y: 0 });
});

test("a change that Python has seen and refused is taken back", () => {
  const { bridge, answer, drag } = connected();
  drag("x", 99);
  assert.deepEqual(answer({ x: 0 }, 1), ["x"]);
  assert.deepEqual(bridge.values, { x: 0, y: 0 });
});

test("a report repeats all that is unacknowledged, since it replaces the one before", () => {
  const { sent, answer, drag } = connected();
  drag("x", 1);
  drag("y", 2);
  assert.deepEqual(sent[1].changes, { x: [1, 1], y: [2, 2] });
  answer({ x: 1, y: 0 }, 1);
  drag("y", 3);
  assert.deepEqual(sent[2].changes, { y: [3, 3] });
});

test("a new mount numbers its changes after those that Python has seen", () => {
  const { sent, drag } = connected(41);
  drag("x", 1);
  assert.deepEqual(sent[0].changes, { x: [42, 1] });
});

test("a new session is sent what the old one never acknowledged, once", () => {
  const { bridge, sent, answer, drag } = connected(5);
  drag("x", 1);
  answer({ x: 0 }, 0, "second");
  answer({ x: 0 }, 0, "second");
  assert.deepEqual(sent.map(({ changes }) => changes), [{ x: [6, 1] }, { x: [6, 1] }]);
  assert.deepEqual(bridge.values, { x: 1, y: 0 });
  answer({ x: 1 }, 6, "second");
  answer({ x: 1 }, 0, "third");
  assert.equal(sent.length, 2);
});

test("a slow server is not asked twice", () => {
  const { sent, drag } = connected();
  drag("x", 1);
  pass();
  assert.equal(sent.length, 1);
});

test("what went into a dead connection is sent again when it is back", () => {
  const { line, sent, drag } = connected();
  drag("x", 1);
  line.isUp = false;
  pass();
  assert.equal(sent.length, 1);
  line.isUp = true;
  pass();
  assert.equal(sent.length, 2);
  assert.deepEqual(sent[1].changes, sent[0].changes);
  assert.notDeepEqual(sent[1], sent[0]); // Streamlit ignores a report equal to the last
});

test("a component that has left the page sends nothing again", () => {
  const { line, parentElement, sent, drag } = connected();
  line.isUp = false;
  drag("x", 1);
  parentElement.isConnected = false;
  line.isUp = true;
  pass();
  assert.equal(sent.length, 1);
});

test("each mount has one instance, until it has left the page", () => {
  /** @type {string[]} */
  const calls = [];
  let made = 0;
  const render = mounted(() => {
    const id = ++made;
    return { update: () => calls.push(`update ${id}`), destroy: () => calls.push(`destroy ${id}`) };
  });
  const [left, right] = [1, 2].map(() => ({ parentElement: { isConnected: true } }));
  const overtaken = render(left);
  render(right);
  overtaken();
  const takeDown = render(left);
  left.parentElement.isConnected = false;
  takeDown();
  overtaken();
  assert.deepEqual(calls, ["update 1", "update 2", "update 1", "destroy 1"]);
});
