const SLICE_MILLISECONDS = 8;
const AT_ONCE = 4;
// While the hand is moving a sketch will do, and adding up would only hold back the next.
const PAUSE_MILLISECONDS = 100;
// What an old phone can spare. A built-in picture fits whole.
const KEPT_BYTES = 36 * 2 ** 20;

/** Every rank up to 16, then steps of about an eighth, and always the last. */
export function rankStops(largest) {
  const stops = [];
  for (
    let k = 1;
    k < largest;
    k += k < 16 ? 1 : k < 30 ? 2 : k < 60 ? 5 : k < 120 ? 10 : k < 200 ? 20 : 50
  ) {
    stops.push(k);
  }
  return [...stops, largest];
}

/**
 * Adds up rank-1 layers in the background and keeps the picture at each stop of the slider, so
 * that any jump is one copy. A frame holds one plane of bytes for each channel.
 *
 * Of a large picture a stop keeps only every `step`-th row and column. That sketch stands in
 * while the rank that is wanted is added up in full.
 */
export class Frames {
  #layers = [];
  #ready = new Map();
  #exact = null;
  #added = 0;
  #timer = 0;

  constructor({ height, width, channels, rank }, onFrame, room = KEPT_BYTES) {
    Object.assign(this, { height, width, channels, rank, onFrame });
    this.stops = rankStops(Math.min(height, width));
    this.sum = new Float32Array(channels * height * width);
    const kept = new Set(this.stops.map((k) => Math.min(k, rank)));
    this.step = Math.ceil(Math.sqrt(kept.size * this.sum.length / room));
    this.kept = [...kept];
    this.wanted = 1;
    this.loaded = 0;
  }

  /** Takes layers `first` onwards: weights, then left vectors, then right vectors. */
  addLayers({ first, count, buffer }) {
    const { height, width, channels } = this, vectors = count * channels;
    const weights = new Float32Array(buffer, 0, vectors);
    const left = new Int16Array(buffer, 4 * vectors, vectors * height);
    const right = new Int16Array(buffer, 4 * vectors + left.byteLength, vectors * width);
    for (let layer = 0; layer < count; layer++) {
      this.#layers[first + layer] ??= Array.from({ length: channels }, (_, channel) => {
        const at = layer * channels + channel;
        return {
          weight: weights[at],
          left: left.subarray(at * height, (at + 1) * height),
          right: right.subarray(at * width, (at + 1) * width),
        };
      });
    }
    while (this.#layers[this.loaded]) this.loaded++;
    this.#schedule();
  }

  /** The frame of rank k or, until that is ready, the best one below it. */
  at(k) {
    const hasMoved = this.wanted !== Math.min(k, this.rank);
    this.wanted = Math.min(k, this.rank);
    if (hasMoved) this.stop();
    if (hasMoved && this.#ready.get(this.wanted)?.step > 1) this.#schedule(PAUSE_MILLISECONDS);
    else this.#schedule();
    const best = [...this.#ready.values(), this.#exact].reduce(
      (best, frame) => frame?.rank <= this.wanted && frame.rank >= best.rank ? frame : best,
      { rank: -1 },
    );
    return { ...best, rank: best.rank === this.wanted ? k : best.rank };
  }

  /** The factors of layer k, counting from 1. There are none beyond the picture's rank. */
  layer(k) {
    return this.#layers[k - 1];
  }

  /** Whether rank k needs layers that have not come. */
  lacks(k) {
    return Math.min(k, this.rank) > this.loaded;
  }

  get bytes() {
    return [...this.#ready.values()].reduce((sum, { planes }) => sum + planes.length, 0);
  }

  get complete() {
    return !this.lacks(this.wanted) && this.#nextTarget() === undefined;
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #nextTarget() {
    const missing = this.kept.find((k) => k <= this.loaded && !this.#ready.has(k));
    const isShown = this.#exact?.rank === this.wanted || this.#ready.get(this.wanted)?.step === 1;
    return isShown || this.lacks(this.wanted) || missing < this.wanted ? missing : this.wanted;
  }

  #schedule(delay) {
    this.#timer ||= setTimeout(() => this.#work(), delay);
  }

  #work() {
    this.#timer = 0;
    const deadline = performance.now() + SLICE_MILLISECONDS;
    for (let target; (target = this.#nextTarget()) !== undefined;) {
      if (performance.now() > deadline) return this.#schedule();
      if (target < this.#added - target) { // quicker than taking layers away
        this.sum.fill(0);
        this.#added = 0;
      }
      const change = Math.max(-AT_ONCE, Math.min(AT_ONCE, target - this.#added));
      const first = Math.min(this.#added, this.#added += change);
      if (change) this.#add(this.#layers.slice(first, first + Math.abs(change)), Math.sign(change));
      if (this.#added === target) this.#keep(target);
    }
  }

  #keep(rank) {
    if (this.kept.includes(rank) && !this.#ready.has(rank)) {
      this.#ready.set(rank, this.#frame(rank, this.step));
    }
    if (rank === this.wanted && this.#ready.get(rank)?.step !== 1) {
      this.#exact = this.#frame(rank, 1);
    }
    this.onFrame();
  }

  #frame(rank, step) {
    const { sum, height, width, channels } = this;
    if (step === 1) return { rank, step, planes: new Uint8ClampedArray(sum) };
    const size = channels * Math.ceil(height / step) * Math.ceil(width / step);
    const planes = new Uint8ClampedArray(size);
    for (let channel = 0, at = 0; channel < channels; channel++) {
      for (let row = 0; row < height; row += step) {
        const start = (channel * height + row) * width;
        for (let x = 0; x < width; x += step) planes[at++] = sum[start + x];
      }
    }
    return { rank, step, planes };
  }

  // Four layers to a pass: the time goes on reading and writing the sum.
  #add(layers, sign) {
    const { sum, height, width } = this;
    for (let channel = 0; channel < this.channels; channel++) {
      const four = [0, 1, 2, 3].map((i) =>
        layers[i]?.[channel] ?? { ...layers[0][channel], weight: 0 }
      );
      const [p, q, r, s] = four.map(({ right }) => new Float32Array(right));
      for (let row = 0; row < height; row++) {
        const [a, b, c, d] = four.map(({ weight, left }) => sign * weight * left[row]);
        const start = (channel * height + row) * width;
        for (let x = 0; x < width; x++) sum[start + x] += a * p[x] + b * q[x] + c * r[x] + d * s[x];
      }
    }
  }
}
