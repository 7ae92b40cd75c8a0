// @ts-check
// x on the unit circle, above the graph of xᵀAx over its angle.
import { numeral, pair } from "../../components/notation.js";
import { apply, dot, IDENTITY, norm, ORIGIN, times } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { Panel } from "../../components/pad/surface.js";
import { heading, turnBetween } from "../../components/pad/turning_line.js";

/**
 * @typedef {object} Extreme The largest or the smallest eigenvalue; see circle.py.
 * @property {"max" | "min"} name
 * @property {number} value
 * @property {number[]} direction
 * @property {string} symbol
 * @property {string} vector
 * @property {string} colour
 */

// In degrees. The link holds an angle to three decimals.
const START = 15, KEY_STEP = 5, PULL = 3, SNAPPED = 0.001;
// The room for a line of labels, above the graph and below it.
const LABEL_PIXELS = 34;
const CIRCLE_SHARE = 0.6, DEGREES = Array.from({ length: 361 }, (_, degree) => degree);

/** @param {number} angle */
const wrapped = (angle) => (angle % 360 + 360) % 360;
/** @param {number[]} point */
const degreesOf = ([x, y]) => wrapped(Math.atan2(y, x) * 180 / Math.PI);
/** @param {number} angle */
const onCircle = (angle) => heading(angle).map((entry) => +entry.toFixed(15));

export default padWith((/** @type {any} */ pad) => {
  /** Where x has been. While the extremes are a secret, the graph is drawn only there. */
  const visited = new Set();
  /** @returns {Extreme[]} */
  const extremes = () => pad.given.extremes;
  /** @param {number} from */
  const turnsToExtremes = (from) =>
    extremes().map(({ direction }) => turnBetween(from, degreesOf(direction)));
  const reached = () => turnsToExtremes(angle()).findIndex((turn) => Math.abs(turn) < SNAPPED);
  /** @param {number} value */
  const written = (value) => numeral(value, pad.given.places);

  function angle() {
    const { angle } = pad.values, named = extremes().find(({ name }) => name === angle);
    if (named) return degreesOf(named.direction);
    return Number.isNaN(parseFloat(angle)) ? START : +angle;
  }

  /** Without the rounding error that would print as 10⁻¹⁷. @param {number} degrees */
  function valueAt(degrees) {
    const x = onCircle(degrees), image = apply(pad.given.matrix, x), value = dot(x, image);
    return Math.abs(value) < 1e-14 * Math.abs(x[0] * image[0]) ? 0 : value;
  }

  /** x and its value, which at an extreme are the eigenvector and the eigenvalue themselves. */
  function current() {
    const x = onCircle(angle()), extreme = extremes()[reached()];
    if (!extreme) return { x, value: valueAt(angle()) };
    const { direction, value } = extreme;
    return { x: times(direction, Math.sign(dot(direction, x))), value };
  }

  /** @param {number} degrees */
  function turnTo(degrees) {
    const from = angle(), turn = wrapped(degrees - from + 180) - 180;
    for (let gone = 0; gone <= Math.abs(turn); gone++) {
      visited.add(wrapped(Math.round(from + Math.sign(turn) * gone)));
    }
    pad.bridge.change("angle", String(+wrapped(degrees).toFixed(3) % 360));
  }

  /** @param {number[]} point In the coordinates of the whole pad. */
  function move(point) {
    const onPlane = plane().toPlane(pad.surface.toScreen(point)), degrees = degreesOf(onPlane);
    const turn = turnsToExtremes(degrees).find((turn) => Math.abs(turn) < PULL);
    if (norm(onPlane)) turnTo(turn === undefined ? Math.round(degrees) : degrees + turn);
  }

  /** A key stops at any eigenvector that it would otherwise jump. @param {number} by */
  function step(by) {
    const from = angle(), to = KEY_STEP * (Math.round(from / KEY_STEP) + by);
    const turn = turnsToExtremes(from).find((turn) =>
      turn * Math.sign(by) > SNAPPED && Math.abs(turn) <= Math.abs(to - from)
    );
    turnTo(turn === undefined ? to : from + turn);
  }

  /** @returns {any} */
  function plane() {
    const view = { centre: [0, 0.27], reach: [1.55, 1.55] }; // the readout takes the top
    return new Panel(pad.surface, 0, Math.round(pad.surface.height * CIRCLE_SHARE), view);
  }

  /** It holds zero, so that the sign of the form can be seen. */
  function graph() {
    const values = DEGREES.map(valueAt), low = Math.min(0, ...values);
    const span = Math.max(0, ...values) - low || 1;
    const { surface } = pad, top = plane().height, height = surface.height - top;
    const curveHeight = Math.max(height - 2 * LABEL_PIXELS * surface.zoom, height / 4);
    return new Panel(surface, top, surface.height, {
      equalAxes: false,
      centre: [180, low + span / 2],
      reach: [206, span / 2 * height / curveHeight],
    });
  }

  /** @param {any} panel */
  function drawPlane(panel) {
    const { x } = current();
    panel.grid();
    panel.ellipse(IDENTITY, "blue", { width: 2 });
    extremes().forEach(({ direction, vector, colour }) => {
      const [across, up] = direction;
      panel.line(ORIGIN, direction, colour, { width: 1.5, dash: [6, 6] });
      panel.dots([direction, times(direction, -1)], colour, 6);
      panel.label(direction, vector, colour, [across + 0.4 * up, up - 0.4 * across]);
    });
    panel.arrow(ORIGIN, x, "blue", { width: 4 });
    panel.label(times(x, 0.6), "x", "blue", [-0.7 * x[1], 0.7 * x[0]]);
  }

  /** @param {any} panel */
  function drawGraph(panel) {
    const [low, high] = panel.corners, here = [angle(), current().value];
    /** @param {number} height */
    const level = (height) => [[0, height], [360, height]];
    panel.boxes([[low, high]], "gray", 0.06);
    panel.paths([level(0), [[low[0], high[1]], high]], "gray", { width: 1.2 });
    panel.label([0, 0], "0", "gray", [-0.6, 0]);
    for (const x of [0, 90, 180, 270, 360]) {
      panel.paths([[[x, low[1]], [x, high[1]]]], "gray", { width: 1, alpha: 0.25 });
      panel.label([x, low[1]], `${x}°`, "gray", [0, 0]);
    }
    const points = DEGREES.map((degree) => [degree, valueAt(degree)]);
    if (pad.given.secret) panel.dots(points.filter(([x]) => visited.has(x)), "orange", 1.5);
    else panel.paths([points], "orange", { width: 3 });
    extremes().forEach(({ direction, symbol, value, colour }) => {
      const first = degreesOf(direction) % 180;
      panel.paths([level(value)], colour, { width: 1.5, dash: [6, 6] });
      panel.dots([[first, value], [first + 180, value]], colour, 5);
      // Both names stand at the peak nearest the middle, where the curve leaves them clear.
      const middle = (degreesOf(extremes()[0].direction) + 90) % 180 + 90;
      panel.label([middle, value], `${symbol} = ${written(value)}`, colour, [0, 0.55]);
    });
    panel.paths([[[here[0], 0], here]], "blue", { width: 3 });
    panel.dots([here], "blue", 7);
  }

  let matrixSeen = "";
  return {
    inPanels: true,
    adopt() {
      if (matrixSeen !== String(pad.given.matrix)) visited.clear();
      matrixSeen = String(pad.given.matrix);
    },
    draw() {
      plane().paint(drawPlane);
      graph().paint(drawGraph);
    },
    handles() {
      const at = pad.surface.toPlane(plane().toScreen(current().x));
      const text = `${numeral(angle(), 1)}°`;
      return [{ id: "x", name: pad.words.vector, text, at, colour: "blue", move, step }];
    },
    readout() {
      const { x, value } = current(), extreme = extremes()[reached()];
      return [
        [pad.given.isPlane ? `x = ${pair(x)}` : `θ = ${numeral(angle(), 1)}°`, "blue"],
        [`xᵀAx = ${written(value)}`, "orange"],
        extreme && [pad.say(extreme.name, extreme), extreme.colour],
      ];
    },
  };
});
