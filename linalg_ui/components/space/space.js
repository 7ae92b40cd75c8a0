// @ts-check
// The pad's caption and toolbar for the 3D chart beside this component. The chart carries its own
// motion in `meta`; see figures/sphere_maps.py.
import { Bridge, mounted } from "../bridge.js";
import { element } from "../dom.js";
import { FactorPlayer } from "../pad/factor_player.js";
import { Player } from "../pad/player.js";

/**
 * @typedef {number[][]} Matrix
 * @typedef {[text: string, colour: string | null][]} Caption
 * @typedef {{ start?: any[], frame?: any[], tip: number[], head: number }} Start A trace before
 * any move. The axes are the `frame`, which keeps its size on the screen as the camera comes close.
 * @typedef {any} Chart Plotly's element, which comes without types.
 */

const AXES = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];

/** @type {(matrix: Matrix, point: number[]) => number[]} */
const mapped = (matrix, point) =>
  matrix.map((row) => row.reduce((sum, entry, i) => sum + entry * point[i], 0));

/**
 * Each path is one move, as a run of matrices that are close enough to blend.
 * @param {Matrix[][]} paths @param {number} time
 */
function matrixAt(paths, time) {
  const move = Math.min(Math.floor(time), paths.length - 1), path = paths[move];
  const place = Math.min(time - move, 1) * (path.length - 1);
  const [from, to] = [path[Math.floor(place)], path[Math.ceil(place)]];
  return from.map((row, r) => row.map((entry, c) => entry + (to[r][c] - entry) * (place % 1)));
}

/**
 * One coordinate of a point, a list of points or a grid of them. A gap stays a gap.
 * @param {any[]} points @param {number[]} row @returns {unknown}
 */
function coordinate(points, row) {
  if (Array.isArray(points[0])) return points.map((inner) => coordinate(inner, row));
  return points[0] === null ? null : mapped([row], points)[0];
}

/**
 * A trace's x, y and z, and for an arrow's head its u, v and w.
 * @param {{ type: string, meta: Start }} trace @param {Matrix} matrix @param {number} zoom
 */
function posed({ type, meta }, matrix, zoom) {
  const { start, frame } = meta;
  if (frame) return AXES.map((axis) => coordinate(frame, axis.map((entry) => entry / zoom)));
  if (start) return matrix.map((row) => coordinate(start, row));
  const tip = mapped(matrix, meta.tip),
    share = Math.min(meta.head / zoom / Math.hypot(...tip), 0.6);
  if (type !== "cone") return tip.map((value) => [0, value * (1 - share / 2)]);
  return [...tip, ...tip.map((value) => value * share)].map((value) => [value]);
}

/**
 * How much closer the camera is than where it sees all. `zooms` holds that between the moves.
 * @param {number[]} zooms @param {number} time
 */
function zoomAt(zooms, time) {
  const part = time % 1;
  return 1 / ((1 - part) / zooms[Math.floor(time)] + part / zooms[Math.ceil(time)]);
}

/** @param {Chart} chart @param {number} time */
function pose(chart, time) {
  const { meta, scene } = chart.layout;
  /** @type {[{ type: string, meta: Start }[], { name: string }[]]} */
  const [traces, annotations] = [chart.data, scene.annotations];
  if (meta.time === time) return;
  meta.time = time;
  const matrix = matrixAt(meta.paths, time), moving = traces.filter((trace) => trace.meta);
  const zoom = zoomAt(meta.zooms, time), poses = moving.map((trace) => posed(trace, matrix, zoom));
  const ranges = [..."xyz"].map((name, i) => [
    `scene.${name}axis.range`,
    meta.ranges[i].map((/** @type {number} */ end) => end / zoom),
  ]);
  /** @type {Record<string, boolean>} */
  const isShown = { start: time === 0, end: time >= meta.paths.length };
  const labels = annotations.map((
    { name },
    i,
  ) => [`scene.annotations[${i}].visible`, isShown[name] ?? true]);
  const places = annotations.flatMap((_, i) =>
    [..."xyz"].map((name, j) => [`scene.annotations[${i}].${name}`, meta.names_at[i][j] / zoom])
  );
  Reflect.get(globalThis, "Plotly").update(
    chart,
    Object.fromEntries([..."xyzuvw"].map((name, i) => [name, poses.map((each) => each[i])])),
    // Plotly would go back to the first camera, and has no public way to ask for the present one.
    {
      ...Object.fromEntries([...labels, ...places, ...ranges]),
      "scene.camera": chart._fullLayout.scene._scene.getCamera(),
    },
    moving.map((trace) => traces.indexOf(trace)),
  );
}

class SpaceControls {
  #frame = 0;
  /** @type {Caption[]} The first is for the start, the last for the end. */
  captions = [];
  /** @type {Caption} The one on show. */
  caption = [];
  words = {};
  bridge = new Bridge();
  /** @type {Player | undefined} */
  player;

  /** @param {ShadowRoot} parent */
  constructor(parent) {
    this.box = /** @type {Element} */ (parent.host.closest(".st-key-space-played"));
    this.root = element(parent, "div", { class: "pad" });
    this.output = element(this.root, "p", {
      class: "readout",
      "data-testid": "readout",
      role: "status",
    });
    this.toolbar = element(this.root, "div", { class: "toolbar", style: "pointer-events: auto" });
    // The chart arrives later than this, and is replaced whenever its figure changes.
    this.watcher = new MutationObserver(() => this.redraw());
    this.watcher.observe(this.box, { childList: true, subtree: true });
    this.box.addEventListener("click", this.#onClick, true);
  }

  /** The chart's one button saves a copy of its layout, which for that moment holds the caption. */
  #onClick = (/** @type {Event} */ { target }) => {
    /** @type {Chart} */
    const chart = /** @type {Element} */ (target).closest(".modebar")?.closest(".js-plotly-plot");
    if (!chart) return;
    const text = [...this.output.children]
      .map((part) =>
        `<span style="color: ${getComputedStyle(part).color}">${part.textContent}</span>`
      )
      .join("<br>");
    const corner = { xref: "paper", yref: "paper", x: 0.01, y: 0.99 };
    chart.layout.annotations = [{
      text,
      ...corner,
      align: "left",
      showarrow: false,
      font: { size: 18 },
    }];
    setTimeout(() => delete chart.layout.annotations);
  };

  /** @param {{ data: Record<string, any> }} component */
  update(component) {
    const { data } = component, changed = this.bridge.receive(component);
    const subject = JSON.stringify([data.generation, data.subject]);
    ({ words: this.words, captions: this.captions } = data);
    this.root.lang = data.language;
    const isAnother = subject !== this.subject;
    this.player ??= data.factors.length ? new FactorPlayer(this) : new Player(this);
    if (this.player instanceof FactorPlayer) {
      const { factors, acting, waits } = data;
      this.player.adopt({ factors, acting, waits }, isAnother, changed);
    } else this.player.load(data.captions.length - 2, isAnother);
    this.subject = subject;
    this.redraw();
  }

  destroy() {
    cancelAnimationFrame(this.#frame);
    this.player?.destroy();
    this.watcher.disconnect();
    this.box.removeEventListener("click", this.#onClick, true);
    this.root.remove();
  }

  release() {
    this.bridge.release();
    this.redraw();
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  #paint() {
    const { player, captions } = this;
    this.#frame = 0;
    if (!player) return;
    player.show();
    this.#showCaption(captions[player.atEnd ? captions.length - 1 : Math.ceil(player.time)]);
    const chart = this.box.querySelector(".js-plotly-plot:has(canvas)");
    if (chart) pose(chart, player.time);
  }

  /** @param {Caption} caption */
  #showCaption(caption) {
    if (caption === this.caption) return;
    this.caption = caption;
    this.output.replaceChildren();
    for (const [text, colour] of caption) {
      const style = colour ? `color: var(--st-${colour}-text-color)` : "";
      element(this.output, "span", { style }).textContent = `${text} `;
    }
  }
}

export default mounted((/** @type {ShadowRoot} */ parent) => new SpaceControls(parent));
