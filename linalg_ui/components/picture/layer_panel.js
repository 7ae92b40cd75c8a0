import { element, fill, setText } from "../dom.js";
import { numeral, subscript } from "../notation.js";
import { layerGain, paintLayer, profiles, singularTriples } from "./layer.js";

const MID_GREY = 128;
// As in the chart of singular values.
const CHANNEL_COLOURS = ["orange", "green", "blue"];

/** The layer σuvᵀ, with u down its left edge and v along its top. */
export class LayerPanel {
  #painted = null;

  constructor(parent) {
    const figure = element(parent, "figure", { class: "layer" });
    const sheet = element(figure, "div", { class: "sheet" });
    this.caption = element(figure, "figcaption", { "data-testid": "layer-caption" });
    this.title = element(this.caption, "b");
    this.note = element(this.caption, "span");
    this.names = element(sheet, "div", { class: "names" });
    [this.vName, this.uName] = [0, 1].map(() => element(this.names, "span"));
    [this.u, this.v] = ["u", "v"].map((name) => element(sheet, "div", { class: `edge ${name}` }));
    this.canvas = element(sheet, "canvas", { role: "img", "data-testid": "layer-canvas" });
  }

  /** `layer` is missing beyond the picture's rank, where every layer is zero. */
  show(k, layer, picture, words) {
    const key = `${picture.id} ${k}`;
    if (key !== this.#painted) this.#paint(k, layer, picture);
    this.#painted = key;
    const index = subscript(k), { sigmas, gain } = this;
    setText(this.title, this.canvas.ariaLabel = fill(words.layer, { k, index }));
    const note = !layer ? words.layer_zero : k === 1 ? words.layer_first : words.layer_note;
    setText(this.note, fill(note, { index, sigmas, gain }));
    setText(this.uName, `u${index}`);
    setText(this.vName, `v${index}`);
    this.canvas.dataset.rank = k;
  }

  #paint(k, layer, { width, height }) {
    const pen = Object.assign(this.canvas, { width, height }).getContext("2d");
    const triples = layer ? singularTriples(layer) : [];
    if (layer) {
      // The first layer is a picture by itself. Each later one brightens here and darkens there.
      this.gain = k === 1 ? 1 : layerGain(triples);
      const image = new ImageData(width, height);
      paintLayer(image.data, triples, k === 1 ? 0 : MID_GREY, this.gain);
      pen.putImageData(image, 0, 0);
    } else {
      pen.fillStyle = `rgb(${MID_GREY} ${MID_GREY} ${MID_GREY})`;
      pen.fillRect(0, 0, width, height);
    }
    this.sigmas = triples.map(({ sigma }) => numeral(sigma, 1)).join(", ");
    // A quarter turn with a flip lays u down the side, with its positive entries outwards.
    this.u.innerHTML = this.#edge(triples, "u", "-1 0 2 1", "matrix(0 1 1 0 0 0)");
    this.v.innerHTML = this.#edge(triples, "v", "0 -1 1 2", "scale(1)");
  }

  #edge(triples, name, viewBox, transform) {
    const paths = profiles(triples.map((triple) => triple[name])).map((path, channel) => {
      const colour = triples.length > 1 ? `${CHANNEL_COLOURS[channel]}-text` : "text";
      if (!triples[channel].sigma) return "";
      return `<path d="${path}" style="color: var(--st-${colour}-color)"/>`;
    });
    return `<svg viewBox="${viewBox}" preserveAspectRatio="none" aria-hidden="true">
      <g transform="${transform}"><path class="zero" d="M0 0H1"/>${paths.join("")}</g></svg>`;
  }
}
