import { Bridge, mounted } from "../bridge.js";
import { element, fill, saveFile, setText } from "../dom.js";
import { percentage } from "../notation.js";
import { Fetcher } from "./fetcher.js";
import { Frames } from "./frames.js";
import { LayerPanel } from "./layer_panel.js";
import { moveMarker } from "./marker.js";

const DIFFERENCE_GAIN = 3;
const PANELS = ["original", "approximation", "difference"];
const FIGURES = ["energy", "psnr", "stored"];

/** Rank k, beside the original or its last layer, with a slider that repaints while it moves. */
class RankView {
  bridge = new Bridge();
  #request = 0;
  #isTyping = false;
  #isSliding = false;
  #wantsSaving = false;
  #hasAsked = false;

  constructor(parent) {
    this.root = element(parent, "div", { class: "rank-view" });
    this.layer = new LayerPanel(this.root);
    this.panels = Object.fromEntries(PANELS.map((name) => {
      const figure = element(this.root, "figure", { class: name });
      const testId = name === "approximation" ? "rank-canvas" : `${name}-canvas`;
      const canvas = element(figure, "canvas", { role: "img", "data-testid": testId });
      return [name, { figure, canvas, caption: element(figure, "figcaption") }];
    }));
    const bar = element(this.root, "div", { class: "toolbar" });
    this.name = element(bar, "label", { for: "rank" });
    this.box = element(bar, "input", { id: "rank", type: "number", min: 1 });
    this.slider = element(bar, "input", { type: "range", min: 0, "data-testid": "rank-slider" });
    this.download = element(bar, "button");
    const list = element(this.root, "dl", { "data-testid": "rank-figures" });
    this.figures = Object.fromEntries(FIGURES.map((name) => {
      const item = element(list, "div");
      return [name, [
        element(item, "dt"),
        element(item, "dd"),
        element(item, "dd", { class: "note" }),
      ]];
    }));
    this.slider.oninput = () => {
      this.#isSliding = true;
      this.#choose(this.frames.stops[this.slider.value]);
    };
    this.slider.onchange = this.slider.onpointerup = () => {
      this.#isSliding = false;
      this.bridge.release();
    };
    this.box.oninput = () => (this.#isTyping = true);
    this.box.onchange = this.box.onblur = () => this.#isTyping && this.#takeTypedRank();
    // The picture of a rank that was typed a moment ago is saved once it has been painted.
    this.download.onclick = () => {
      if (this.#isTyping) this.#takeTypedRank();
      this.#wantsSaving = true;
      this.#redraw();
    };
  }

  update(component) {
    const { picture, parcels, words, language, isProjected, showsLayer } = component.data;
    this.bridge.receive(component);
    this.words = words;
    this.root.lang = language;
    this.root.classList.toggle("projected", isProjected);
    this.showsLayer = this.root.classList.toggle("layers", showsLayer);
    if (picture.id !== this.picture?.id) {
      this.#open(picture);
      // Python stops sending a picture that the browser holds; a new view has to ask again.
      const wasHeld = component.data.values.held.startsWith(picture.id);
      if (wasHeld || this.bridge.values.held) this.bridge.change("held", "");
      if (wasHeld) this.bridge.release();
    }
    this.picture = picture;
    this.fetcher.want(parcels);
    this.#redraw();
    this.#showControls();
  }

  destroy() {
    this.fetcher.stop();
    cancelAnimationFrame(this.#request);
    this.frames.stop();
    this.root.remove();
  }

  #open(picture) {
    const { width, height } = picture;
    this.root.style.setProperty("--aspect", width / height);
    this.root.classList.toggle("tall", height > width);
    this.frames?.stop();
    this.frames = new Frames(picture, () => this.#redraw());
    this.fetcher?.stop();
    this.fetcher = new Fetcher((parcel) => {
      if (parcel.count) this.frames.addLayers(parcel);
      else this.#showOriginal(picture.id, parcel.buffer);
      this.#redraw();
    });
    this.#wantsSaving = this.#hasAsked = false;
    this.original = this.painted = null;
    this.buffers = null;
    for (const { canvas } of Object.values(this.panels)) Object.assign(canvas, { width, height });
  }

  async #showOriginal(id, buffer) {
    const bitmap = await createImageBitmap(new Blob([buffer]));
    if (id !== this.picture.id) return;
    const pen = this.panels.original.canvas.getContext("2d");
    pen.drawImage(bitmap, 0, 0);
    this.original = pen.getImageData(0, 0, bitmap.width, bitmap.height).data;
    bitmap.close();
    this.painted = null;
    this.#redraw();
  }

  #takeTypedRank() {
    this.#choose(Math.min(Math.max(Math.round(+this.box.value) || 1, 1), this.frames.stops.at(-1)));
    this.bridge.release();
  }

  #choose(k) {
    this.#isTyping = false;
    this.bridge.change("k", k);
    // More layers are asked for at once, while the hand is still moving.
    const lacks = this.frames.lacks(k);
    if (lacks && !this.#hasAsked) this.bridge.release({ goesOn: true });
    this.#hasAsked = lacks;
    this.#showControls();
    this.#redraw();
  }

  #showControls() {
    const { words, slider, box, frames: { stops } } = this, { k } = this.bridge.values;
    setText(this.name, words.rank);
    setText(this.download, words.download);
    Object.assign(slider, { max: stops.length - 1, ariaLabel: words.rank, ariaValueText: k });
    slider.value = stops.findIndex((stop) => stop >= k);
    box.max = stops.at(-1);
    if (!this.#isTyping) box.value = k;
  }

  #redraw() {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      const { k } = this.bridge.values, { planes, rank, step } = this.frames.at(k);
      this.root.dataset.complete = this.frames.complete && Boolean(this.original) &&
        !this.fetcher.next;
      this.#reportHeld();
      moveMarker(k);
      if (!planes) return;
      if (planes !== this.painted) this.#paint(this.painted = planes, step);
      this.panels.approximation.canvas.dataset.rank = rank;
      if (this.showsLayer) this.layer.show(rank, this.frames.layer(rank), this.picture, this.words);
      this.#describe(rank, k, step);
      if (this.#wantsSaving && rank === k && step === 1) this.#save(rank);
    });
  }

  #reportHeld() {
    const { bridge, frames, picture } = this, held = `${picture.id} ${frames.loaded}`;
    if (!this.original || this.fetcher.next || bridge.values.held === held) return;
    // For a built-in picture this can wait for the next move of the slider. Python would have to
    // factorise a visitor's own again in order to repeat it.
    bridge.change("held", held);
    if (picture.isOwn && !frames.lacks(bridge.values.k)) {
      bridge.release({ goesOn: this.#isSliding });
    }
  }

  /** `planes` hold every `step`-th row and column. */
  #paint(planes, step) {
    const { original, picture: { channels }, panels } = this, stride = 4 * this.picture.width;
    const [width, height] = [this.picture.width, this.picture.height]
      .map((length) => Math.ceil(length / step));
    const size = width * height;
    if (this.buffers?.[0].data.length !== 4 * size) {
      this.buffers = [panels.approximation, panels.difference].map(({ canvas }) => {
        Object.assign(canvas, { width, height });
        return new ImageData(width, height);
      });
    }
    const [shown, gap] = this.buffers.map(({ data }) => new Uint32Array(data.buffer));
    const [green, blue] = channels === 3 ? [size, 2 * size] : [0, 0];
    const bright = Uint8ClampedArray.from(
      { length: 511 },
      (_, i) => DIFFERENCE_GAIN * Math.abs(i - 255),
    );
    let squares = 0;
    for (let row = 0, i = 0; row < height; row++) {
      for (let x = 0, at = row * step * stride; x < width; x++, i++, at += 4 * step) {
        const r = planes[i], g = planes[green + i], b = planes[blue + i];
        shown[i] = 0xff000000 | b << 16 | g << 8 | r;
        if (!original) continue;
        const dr = original[at] - r, dg = original[at + 1] - g, db = original[at + 2] - b;
        gap[i] = 0xff000000 | bright[db + 255] << 16 | bright[dg + 255] << 8 | bright[dr + 255];
        squares += dr * dr + dg * dg + db * db;
      }
    }
    this.psnr = original && 10 * Math.log10(255 ** 2 * 3 * size / squares);
    this.panels.approximation.canvas.getContext("2d").putImageData(this.buffers[0], 0, 0);
    this.panels.difference.canvas.getContext("2d").putImageData(this.buffers[1], 0, 0);
  }

  #describe(rank, wanted, step) {
    const { words, picture: { width, height, channels, energyGains, breakEven } } = this;
    const millionths = energyGains.slice(0, Math.max(rank, 1)).reduce((sum, gain) => sum + gain);
    const stored = channels * rank * (width + height + 1), whole = channels * width * height;
    const values = {
      k: rank,
      wanted,
      gain: DIFFERENCE_GAIN,
      stored: stored.toLocaleString("en"),
      whole: whole.toLocaleString("en"),
      break_even: breakEven,
    };
    for (const [name, { canvas, caption }] of Object.entries(this.panels)) {
      const waiting = name === "approximation" && rank !== wanted;
      setText(caption, canvas.ariaLabel = fill(words[waiting ? "waiting" : name], values));
    }
    const headline = {
      energy: percentage(millionths / 1e6),
      // A sketch gives an estimate, and cannot show that every pixel agrees.
      psnr: this.psnr === null || (step > 1 && this.psnr === Infinity)
        ? "…"
        : this.psnr === Infinity
        ? words.identical
        : `${step > 1 ? "≈" : ""}${this.psnr.toFixed(1)} dB`,
      stored: percentage(stored / whole),
    };
    for (const [name, [term, value, note]] of Object.entries(this.figures)) {
      setText(term, words[name]);
      setText(value, headline[name]);
      setText(
        note,
        fill(words[name === "stored" && !breakEven ? "never_saves" : `${name}_note`], values),
      );
    }
  }

  #save(rank) {
    this.#wantsSaving = false;
    this.panels.approximation.canvas.toBlob((blob) => saveFile(blob, `rank-${rank}.png`));
  }
}

export default mounted((parent) => new RankView(parent));
