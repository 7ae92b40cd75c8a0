const SLICE_MILLISECONDS = 8;
const AT_ONCE = 4;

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
 */
export class Frames {
  #layers = [];
  #ready = new Map();
  #added = 0;
  #timer = 0;

  constructor({ height, width, channels, rank }, onFrame) {
    Object.assign(this, { height, width, channels, rank, onFrame });
    this.stops = rankStops(Math.min(height, width));
    this.sum = new Float32Array(channels * height * width);
    this.wanted = 1;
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
    this.#schedule();
  }

  /** The frame of rank k or, until that is ready, the best one below it. */
  at(k) {
    this.wanted = Math.min(k, this.rank);
    this.#schedule();
    const best = Math.max(-1, ...[...this.#ready.keys()].filter((rank) => rank <= this.wanted));
    return { planes: this.#ready.get(best), rank: best === this.wanted ? k : best };
  }

  /** The factors of layer k, counting from 1. There are none beyond the picture's rank. */
  layer(k) {
    return this.#layers[k - 1];
  }

  get complete() {
    return this.#nextTarget() === undefined;
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #nextTarget() {
    const missing = [...this.stops, this.wanted].map((k) => Math.min(k, this.rank)).filter((k) =>
      !this.#ready.has(k)
    );
    if (missing.includes(this.wanted) && this.wanted < this.#added) return this.wanted;
    return missing.length ? Math.min(...missing) : undefined;
  }

  #schedule() {
    this.#timer ||= setTimeout(() => this.#work());
  }

  #work() {
    this.#timer = 0;
    const deadline = performance.now() + SLICE_MILLISECONDS;
    for (let target; (target = this.#nextTarget()) !== undefined;) {
      if (performance.now() > deadline) return this.#schedule();
      if (target < this.#added) {
        this.sum.fill(0);
        this.#added = 0;
      }
      const count = Math.min(AT_ONCE, target - this.#added);
      if (count && !(this.#layers[this.#added] && this.#layers[this.#added + count - 1])) return;
      if (count) this.#add(this.#layers.slice(this.#added, this.#added += count));
      if (this.#added === target) this.#keep(target);
    }
  }

  #keep(rank) {
    for (const old of this.#ready.keys()) {
      if (old !== this.rank && old !== this.wanted && !this.stops.includes(old)) {
        this.#ready.delete(old);
      }
    }
    this.#ready.set(rank, new Uint8ClampedArray(this.sum));
    this.onFrame();
  }

  // Four layers to a pass: the time goes on reading and writing the sum.
  #add(layers) {
    const { sum, height, width } = this;
    for (let channel = 0; channel < this.channels; channel++) {
      const four = [0, 1, 2, 3].map((i) =>
        layers[i]?.[channel] ?? { ...layers[0][channel], weight: 0 }
      );
      const [p, q, r, s] = four.map(({ right }) => new Float32Array(right));
      for (let row = 0; row < height; row++) {
        const [a, b, c, d] = four.map(({ weight, left }) => weight * left[row]);
        const start = (channel * height + row) * width;
        for (let x = 0; x < width; x++) sum[start + x] += a * p[x] + b * q[x] + c * r[x] + d * s[x];
      }
    }
  }
}
