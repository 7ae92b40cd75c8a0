import { typeset } from "../notation.js";
import { apply, minus, norm, ORIGIN, plus, snap, times, unit } from "./maths.js";

export const DIRECTION_COLOURS = ["green", "violet"];

/** 1, 2 or 5 times a power of ten, no smaller than `size`. */
export function roundStep(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return [1, 2, 5, 10].map((digit) => +(digit * power).toPrecision(1)).find((step) => step >= size);
}

/** With enough digits to tell it from the next tick, even among timestamps. */
function tickName(value, step, exponent) {
  const [power, last] = [Math.abs(value) || step, step].map((size) => Math.floor(Math.log10(size)));
  const tick = Number(value.toPrecision(Math.min(Math.max(power - last + 1, 1), 15)));
  if (exponent) {
    return typeset(tick.toExponential().replace(/e(.+)/, (_, own) => `e${+own + exponent}`));
  }
  return typeset(tick && (power < -4 || power >= 10) ? tick.toExponential() : String(tick));
}

/** A canvas in the coordinates of the plane. */
export class Surface {
  centre = ORIGIN;
  reach = [3, 3];
  /** Angles are true only on equal axes. Otherwise each axis fills the canvas with its reach. */
  equalAxes = true;
  /** Whether x counts things, so that only its whole numbers are marked, along the bottom. */
  xCounts = false;
  /** One unit of the coordinates is 10 to this power, which may be beyond the range of floats. */
  exponent = 0;
  /** The size of the type, as a multiple of 16 px. */
  zoom = 1;

  constructor(canvas) {
    this.canvas = canvas;
    this.pen = canvas.getContext("2d");
  }

  /** Reads size, theme and type size, which are too slow to read for every frame. */
  measure() {
    const style = getComputedStyle(this.canvas);
    const shade = (name) => style.getPropertyValue(`--st-${name}-color`);
    this.colours = { ink: shade("text"), paper: shade("background") };
    for (const name of ["blue", "orange", "green", "violet", "yellow", "gray"]) {
      this.colours[name] = shade(`${name}-text`);
    }
    this.zoom = parseFloat(style.fontSize) / 16;
    this.family = style.fontFamily;
    this.width = this.canvas.clientWidth || 1;
    this.height = this.canvas.clientHeight || 1;
  }

  /** Pixels to the unit, along x and along y. */
  get scales() {
    const own = [this.width / this.reach[0] / 2, this.height / this.reach[1] / 2];
    return this.equalAxes ? own.map(() => Math.min(...own)) : own;
  }

  /** The distances between grid lines, along x and along y. */
  get steps() {
    const [x, y] = this.scales.map((scale) => roundStep(42 * this.zoom / scale));
    return [this.xCounts ? Math.max(x, 1) : x, y];
  }

  get corners() {
    return [this.toPlane([0, this.height]), this.toPlane([this.width, 0])];
  }

  /** A vector of the plane as it looks, in pixels to the right and upwards. */
  inPixels([x, y]) {
    const [across, up] = this.scales;
    return [x * across, y * up];
  }

  inUnits([x, y]) {
    const [across, up] = this.scales;
    return [x / across, y / up];
  }

  pixelsBetween(a, b) {
    return norm(this.inPixels(minus(a, b)));
  }

  toScreen(point) {
    const [x, y] = this.inPixels(minus(point, this.centre));
    return [this.width / 2 + x, this.height / 2 - y];
  }

  toPlane([x, y]) {
    return plus(this.centre, this.inUnits([x - this.width / 2, this.height / 2 - y]));
  }

  /** `resolution` is the canvas's pixels to one of the page's. */
  clear(resolution = devicePixelRatio) {
    const size = [this.width, this.height].map((side) => Math.round(side * resolution));
    if (this.canvas.width !== size[0] || this.canvas.height !== size[1]) {
      [this.canvas.width, this.canvas.height] = size;
    }
    this.pen.setTransform(resolution, 0, 0, resolution, 0, 0);
    this.pen.clearRect(0, 0, this.width, this.height);
    this.pen.lineJoin = this.pen.lineCap = "round";
    this.labels = [];
  }

  /** Polylines in one colour. Options: width, dash, alpha, fill (an alpha). */
  paths(lines, colour, { width = 2, dash = [], alpha = 1, fill = 0 } = {}) {
    const { pen } = this;
    pen.beginPath();
    for (const line of lines) {
      line.forEach((point, index) => pen[index ? "lineTo" : "moveTo"](...this.toScreen(point)));
    }
    pen.fillStyle = pen.strokeStyle = this.colours[colour];
    pen.globalAlpha = fill;
    if (fill) pen.fill();
    pen.globalAlpha = alpha;
    pen.lineWidth = width * this.zoom ** 2;
    pen.setLineDash(dash.map((length) => length * this.zoom ** 2));
    if (width) pen.stroke();
    pen.globalAlpha = 1;
  }

  /** The ends of a line that are just out of view. */
  across(through, direction) {
    const far = Math.hypot(this.width, this.height) / 2 + this.pixelsBetween(through, this.centre);
    const half = times(direction, far / norm(this.inPixels(direction)));
    return [minus(through, half), plus(through, half)];
  }

  /** A whole line, with its name near the edge. */
  line(through, direction, colour, { label, along = 0.8, side = 1, ...style } = {}) {
    this.paths([this.across(through, direction)], colour, style);
    if (!label) return;
    const [low, high] = this.corners;
    direction = times(unit(direction), Math.sign(direction[0] || 1) * Math.sign(along));
    const room = [0, 1].map((i) =>
      ((direction[i] > 0 ? high : low)[i] - through[i]) / direction[i]
    );
    const [run, rise] = unit(this.inPixels(direction));
    const beside = times([rise, -run], 0.9 * side);
    const toEdge = Math.min(...room.filter(Number.isFinite));
    this.label(plus(through, times(direction, toEdge * Math.abs(along))), label, colour, beside);
  }

  /** The head is drawn on the screen, so it never shears. */
  arrow(from, to, colour, { label, width = 3.5, alpha = 1 } = {}) {
    const shaft = this.inPixels(minus(to, from));
    const head = Math.min((7 + 2 * width) * this.zoom, norm(shaft) * 0.7);
    if (head > 0) {
      const back = times(unit(shaft), -head), wing = this.inUnits(times([-back[1], back[0]], 0.42));
      const neck = plus(to, this.inUnits(back));
      this.paths([[from, neck]], colour, { width, alpha });
      this.paths([[to, plus(neck, wing), minus(neck, wing)]], colour, { width: 0, fill: alpha });
    }
    if (label) this.label(to, label, colour, head > 0 ? unit(shaft) : [0, -1]);
  }

  /** An arrow from the origin. One that is too short to be seen shows its direction by a ray. */
  vector(to, colour, style) {
    const pixels = this.pixelsBetween(to, ORIGIN), far = pixels && this.across(ORIGIN, to)[1];
    if (far && pixels < 12) this.paths([[ORIGIN, far]], colour, { width: 1.5, dash: [2, 5] });
    this.arrow(ORIGIN, pixels > 1e4 ? times(far, 2) : to, colour, style); // a canvas has its limits
  }

  /** The image of the unit circle. */
  ellipse(matrix, colour, { centre = ORIGIN, ...style } = {}) {
    const angles = Array.from({ length: 97 }, (_, index) => index * Math.PI / 48);
    this.paths(
      [angles.map((a) => plus(centre, apply(matrix, [Math.cos(a), Math.sin(a)])))],
      colour,
      style,
    );
  }

  /** Upright rectangles, each given by two opposite corners. */
  boxes(corners, colour, alpha) {
    const { pen } = this;
    pen.fillStyle = this.colours[colour];
    pen.globalAlpha = alpha;
    for (const [from, to] of corners.map((ends) => ends.map((end) => this.toScreen(end)))) {
      pen.fillRect(...from, ...minus(to, from));
    }
    pen.globalAlpha = 1;
  }

  dots(points, colour, radius = 5, alpha = 1) {
    const { pen } = this;
    pen.fillStyle = this.colours[colour];
    pen.globalAlpha = alpha;
    for (const point of points) {
      pen.beginPath();
      pen.arc(...this.toScreen(point), radius * this.zoom, 0, 2 * Math.PI);
      pen.fill();
    }
    pen.globalAlpha = 1;
  }

  /** Queued for `writeLabels`, so that no line crosses it. */
  label(point, text, colour, away = [0, 1]) {
    this.labels.push({ point, text, colour, away });
  }

  /** `covered` is the size of the top left corner that the readout hides. */
  writeLabels(covered = [0, 0]) {
    const size = 17 * this.zoom, taken = [];
    this.pen.font = `600 ${size}px ${this.family}`;
    for (const { point, text, colour, away } of this.labels.reverse()) {
      const half = this.pen.measureText(text).width / 2 + 3;
      let [x, y] = plus(this.toScreen(point), [away[0] * (half + size), -away[1] * size * 1.5]);
      x = Math.min(Math.max(x, half), this.width - half);
      y = Math.min(Math.max(y, size), this.height - size);
      if (x - half < covered[0]) y = Math.max(y, covered[1] + size);
      const shift = y < this.height / 3 ? size / 2 : -size / 2;
      while (
        taken.some((t) => Math.abs(t.x - x) < t.half + half && Math.abs(t.y - y) < 1.2 * size)
      ) {
        y += shift;
      }
      taken.push({ x, y, half });
      this.#write(text, x, y, colour, "center");
    }
  }

  /** The fixed grey grid, with numbers along the axes or, if they are out of view, the edges. */
  grid() {
    const [low, high] = this.corners, { steps, scales } = this;
    const ticks = (i, gap) =>
      Array.from(
        { length: Math.min(Math.ceil((high[i] - low[i]) / gap) + 1, 200) },
        (_, index) => snap(low[i] + index * gap, gap),
      );
    const upright = (x) => [[x, low[1]], [x, high[1]]], level = (y) => [[low[0], y], [high[0], y]];
    this.paths([...ticks(0, steps[0]).map(upright), ...ticks(1, steps[1]).map(level)], "gray", {
      width: 1,
      alpha: 0.18,
    });
    this.paths(this.xCounts ? [level(0)] : [upright(0), level(0)], "gray", {
      width: 1.2,
      alpha: 0.75,
    });
    const size = 12 * this.zoom, [left, top] = this.toScreen(ORIGIN);
    this.pen.font = `${size}px ${this.family}`;
    const name = (i, value) => tickName(value, steps[i], this.exponent);
    const [wideX, wideY] = steps.map((step, i) =>
      Math.max(...ticks(i, step).map((value) => this.pen.measureText(name(i, value)).width))
    );
    const row = Math.min(this.xCounts ? Infinity : Math.max(top + size, size), this.height - size);
    const apart = steps[0] * Math.ceil((wideX + 12) / (steps[0] * scales[0]));
    const clear = (i, margin) => (value) =>
      value && Math.min(value - low[i], high[i] - value) * scales[i] > margin;
    for (const x of ticks(0, apart).filter(clear(0, wideX / 2))) {
      this.#write(name(0, x), this.toScreen([x, 0])[0], row, "gray", "center");
    }
    const inView = left > wideY + 10 && left < this.width;
    const [column, align] = inView ? [left - 5, "right"] : [5, "left"];
    for (const y of ticks(1, steps[1]).filter(clear(1, size / 2))) {
      const height = this.toScreen([0, y])[1];
      const meetsTheRow = !inView && Math.abs(height - row) < size;
      if (!meetsTheRow) this.#write(name(1, y), column, height, "gray", align);
    }
  }

  /** The grid after a map. */
  movedGrid(matrix) {
    const marks = Array.from({ length: 25 }, (_, index) => index - 12);
    const lines = marks.flatMap((k) => [[[k, -12], [k, 12]], [[-12, k], [12, k]]]);
    this.paths(lines.map((line) => line.map((end) => apply(matrix, end))), "orange", {
      width: 1,
      alpha: 0.28,
    });
  }

  #write(text, x, y, colour, textAlign) {
    const { pen } = this;
    Object.assign(pen, { textAlign, textBaseline: "middle", lineWidth: 4 });
    pen.setLineDash([]);
    pen.strokeStyle = this.colours.paper;
    pen.strokeText(text, x, y);
    pen.fillStyle = this.colours[colour];
    pen.fillText(text, x, y);
  }
}

/**
 * A band of the pad, from `top` to `bottom` in pixels, with coordinates of its own.
 * `view` holds settings of a Surface, and `left` and `width` if it is narrower than the pad.
 */
export class Panel extends Surface {
  left = 0;

  constructor(whole, top, bottom, view) {
    super(whole.canvas);
    const { colours, zoom, family, width } = whole;
    Object.assign(this, { whole, top, colours, zoom, family, width, height: bottom - top }, view);
  }

  paint(draw) {
    const { pen } = this;
    pen.save();
    pen.translate(this.left, this.top);
    pen.beginPath();
    pen.rect(0, 0, this.width, this.height);
    pen.clip();
    this.labels = [];
    draw(this);
    this.writeLabels();
    pen.restore();
  }

  /** A handle that slides along the x axis; `move` is given x, and how far it may snap. */
  slider(x, { move, ...handle }) {
    const { whole } = this, [across, down] = this.toScreen([x, 0]);
    return {
      ...handle,
      colour: "blue",
      at: whole.toPlane([across, down + this.top]),
      move: (point, pull) =>
        move(this.toPlane(whole.toScreen(point))[0], pull * whole.scales[0] / this.scales[0]),
    };
  }
}
