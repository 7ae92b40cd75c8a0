// @ts-check
import assert from "node:assert/strict";
import { mock } from "node:test";
import { Frames, rankStops } from "../../linalg_ui/components/picture/frames.js";
import {
  layerGain,
  paintLayer,
  singularTriples,
} from "../../linalg_ui/components/picture/layer.js";
import { pass, test } from "./stand_ins.js";

const [HEIGHT, WIDTH, CHANNELS] = [23, 25, 3];

/** @param {number} length */
const range = (length) => [...Array(length).keys()];

// Whole numbers, so that the sums are exact. They stray both below 0 and above 255.
/** @typedef {(layer: number, channel: number, index: number) => number} Entry */
/** @type {Entry} */
const left = (layer, channel, row) => (3 * layer + channel + row * row) % 7 - 2;
/** @type {Entry} */
const right = (layer, channel, column) => (layer * column + 2 * channel + column) % 11 - 4;
/** @param {number} layer @param {number} channel */
const weight = (layer, channel) => 3 + (layer + channel) % 9;

/** Packed as rank_view.py packs it. @param {number} first @param {number} count */
function parcel(first, count) {
  /** @param {Entry} entry @param {number} length */
  const all = (entry, length) =>
    range(count).flatMap((layer) =>
      range(CHANNELS).flatMap((channel) =>
        range(length).map((index) => entry(first + layer, channel, index))
      )
    );
  const weights = new Float32Array(all(weight, 1));
  const vectors = new Int16Array([...all(left, HEIGHT), ...all(right, WIDTH)]);
  const bytes = [...new Uint8Array(weights.buffer), ...new Uint8Array(vectors.buffer)];
  return { first, count, buffer: new Uint8Array(bytes).buffer };
}

/** The first layers added up by the definition. @param {number} rank */
function picture(rank) {
  /** @param {number} channel @param {number} row @param {number} column */
  const pixel = (channel, row, column) =>
    range(rank)
      .map((k) => weight(k, channel) * left(k, channel, row) * right(k, channel, column))
      .reduce((sum, term) => sum + term, 0);
  return new Uint8ClampedArray(
    range(CHANNELS).flatMap((channel) =>
      range(HEIGHT).flatMap((row) => range(WIDTH).map((column) => pixel(channel, row, column)))
    ),
  );
}

function opened(rank = HEIGHT, onFrame = () => {}) {
  return new Frames({ height: HEIGHT, width: WIDTH, channels: CHANNELS, rank }, onFrame);
}

/** @param {Frames} frames @param {number} k */
function shown(frames, k) {
  const { planes, rank } = frames.at(k);
  return { planes, rank };
}

/** With all its layers, and every stop made. */
function finished(rank = HEIGHT) {
  const frames = opened(rank);
  frames.addLayers(parcel(0, rank));
  pass();
  return frames;
}

test("the stops rise from 1 to the largest rank, and skip none up to 16", () => {
  for (const largest of [1, 2, 16, 17, 30, 31, 199, 512]) {
    const stops = rankStops(largest);
    assert.deepEqual(stops.slice(0, 16), range(Math.min(largest, 16)).map((k) => k + 1));
    assert.equal(stops.at(-1), largest);
    assert.ok(stops.slice(1).every((stop, i) => stop > stops[i] && stop - stops[i] <= 50));
  }
});

test("every stop holds the sum of its layers, clamped only at the end", () => {
  const frames = finished();
  assert.ok(frames.complete);
  assert.ok(picture(16).includes(0) && picture(16).includes(255));
  for (const rank of frames.stops) {
    assert.deepEqual(shown(frames, rank), { planes: picture(rank), rank });
  }
});

test("until its layers have come, a rank is shown by the best frame below it", () => {
  const frames = opened();
  assert.equal(frames.at(10).planes, undefined);
  frames.addLayers(parcel(0, 6));
  pass();
  assert.deepEqual(shown(frames, 10), { planes: picture(6), rank: 6 });
  assert.equal(frames.complete, false);
});

test("parcels may come out of order, and twice", () => {
  const frames = opened();
  frames.at(23);
  for (const [first, count] of [[17, 6], [0, 5], [0, 5], [5, 12]]) {
    assert.equal(frames.complete, false);
    frames.addLayers(parcel(first, count));
    pass();
  }
  assert.deepEqual(shown(frames, 23), { planes: picture(23), rank: 23 });
});

test("a typed rank between two stops is added up afresh, and only the latest is kept", () => {
  const frames = finished();
  assert.equal(frames.at(21).rank, 20);
  pass();
  assert.deepEqual(shown(frames, 21), { planes: picture(21), rank: 21 });
  frames.at(17);
  pass();
  assert.deepEqual(shown(frames, 17), { planes: picture(17), rank: 17 });
  assert.equal(frames.at(21).rank, 20);
});

test("going back to a typed rank while layers are awaited spoils no later frame", () => {
  const frames = opened();
  frames.addLayers(parcel(0, 20));
  pass();
  frames.at(17);
  pass();
  assert.deepEqual(shown(frames, 17), { planes: picture(17), rank: 17 });
  frames.addLayers(parcel(20, 3));
  pass();
  assert.deepEqual(shown(frames, 23), { planes: picture(23), rank: 23 });
});

test("beyond the picture's own rank, which need be no stop, every rank is the whole picture", () => {
  const frames = finished(19);
  frames.at(17);
  pass();
  assert.deepEqual(shown(frames, 22), { planes: picture(19), rank: 22 });
});

test("with little room the stops are sketches, and the rank that is wanted becomes exact", () => {
  const shape = { height: HEIGHT, width: WIDTH, channels: CHANNELS, rank: HEIGHT };
  const frames = new Frames(shape, () => {}, 10_000);
  frames.addLayers(parcel(0, HEIGHT));
  pass();
  assert.ok(frames.bytes <= 10_000);
  for (const rank of [22, 13, 2, 23]) {
    const sketch = frames.at(rank);
    assert.deepEqual([sketch.rank, sketch.step], [rank, 2]);
    assert.equal(sketch.planes[Math.ceil(WIDTH / 2) + 1], picture(rank)[2 * WIDTH + 2]);
    pass();
    assert.deepEqual(frames.at(rank), { planes: picture(rank), rank, step: 1 });
  }
});

test("a black picture has no layers and still has a frame", () => {
  const frames = opened(0);
  frames.at(3);
  pass();
  assert.deepEqual(shown(frames, 3), { planes: picture(0), rank: 3 });
});

test("on a slow machine the work gives way to the page, and can be stopped", () => {
  let now = 0, made = 0;
  const clock = mock.method(performance, "now", () => now);
  const frames = opened(HEIGHT, () => {
    made += 1;
    now += 100;
    if (made === 2) setTimeout(() => frames.stop());
  });
  frames.addLayers(parcel(0, HEIGHT));
  pass();
  clock.mock.restore();
  assert.equal(made, 2);
});

test("a layer is painted from its factors, about mid-grey, and there is none beyond the rank", () => {
  const frames = finished(19), bytes = new Uint8ClampedArray(4 * HEIGHT * WIDTH);
  paintLayer(bytes, singularTriples(frames.layer(18)), 128, 2);
  const expected = range(HEIGHT).flatMap((row) =>
    range(WIDTH).flatMap((column) => [
      ...range(CHANNELS).map((c) =>
        128 + 2 * weight(17, c) * left(17, c, row) * right(17, c, column)
      ),
      255,
    ])
  );
  assert.deepEqual(bytes, new Uint8ClampedArray(expected));
  assert.equal(frames.layer(20), undefined);
});

test("channels that differ only in sign are drawn alike, and a faint layer is magnified", () => {
  const triples = singularTriples([
    { weight: 0.5, left: [3, 4], right: [0, -2] },
    { weight: 0.5, left: [-3, -4], right: [0, 2] },
  ]);
  assert.equal(triples[0].sigma, 5);
  assert.deepEqual(triples[0].u, triples[1].u);
  assert.equal(layerGain(triples), 32);
});
