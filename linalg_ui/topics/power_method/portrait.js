// @ts-check
// The phase portrait of x ← Ax: a family of trajectories, and the one that starts in the hand.
import { numeral, pair, subscript } from "../../components/notation.js";
import {
  apply,
  cross,
  minus,
  norm,
  ORIGIN,
  plus,
  times,
  unit,
} from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { DIRECTION_COLOURS, Panel } from "../../components/pad/surface.js";
import { drawEigenlines, lineAt, startHandle, startOf } from "./start.js";

/** @import { Pad } from "../../components/pad/pad.js" */
/** @import { Surface } from "../../components/pad/surface.js" */
/** @import { Eigenline } from "./start.js" */

const REACH = 4.4, LENGTHS_SHARE = 0.36, NAMED_APART = 34, MOST_JUMPS_JOINED = 6;
/** @type {object} */
const DASHED = { dash: [6, 5] };

export default padWith((/** @type {Pad} */ pad) => {
  const { surface } = pad;
  /** The trajectories that do not depend on the start. @type {number[][][]} */
  let family = [];
  /** The unit of the window, which is 1 unless the start would not be seen. */
  let size = 1;

  /** Up to the first point that is far out of view, or zero.
   * @param {number[][]} matrix @param {number[]} start @param {number} [value] its eigenvalue */
  function trajectory(matrix, start, value) {
    const points = [start], far = 1e3 * norm(surface.reach);
    for (let x = start; points.length <= pad.given.steps && norm(x) < far;) {
      x = value === undefined ? apply(matrix, x) : times(x, value);
      points.push(x);
      if (norm(x) < 1e-100 * size) break;
    }
    return points.filter((x) => Number.isFinite(norm(x)));
  }

  /** On an eigenline it is multiplied by λ, since rounding would carry it off a saddle's. */
  const own = () => trajectory(pad.given.matrix, startOf(pad), lineAt(pad, startOf(pad))?.value);

  /** Few of them where the points jump about, since their joins would hide each other. */
  function makeFamily() {
    const { matrix, lines, excursion, isSmooth } = pad.given, [[a, b], [c, d]] = matrix;
    const inverse = [[d, -b], [-c, a]].map((row) => times(row, 1 / cross([a, b], [c, d])));
    // Rounding may leave a singular matrix a determinant, but most points then have no past.
    const hasPast = isSmooth && lines.every((/** @type {Eigenline} */ line) => line.value);
    const count = isSmooth && lines.length ? (excursion ? 3 : 8) : 2;
    return Array.from({ length: count }, (_, i) => {
      const angle = Math.PI * (i + 0.4) / count, share = (i * 0.618 + 0.4) % 1;
      const radius = size * (excursion ? 0.4 + share : 1.4 + 2.4 * share);
      const seed = times([Math.cos(angle), Math.sin(angle)], radius);
      const past = hasPast ? trajectory(inverse, seed).slice(1).reverse() : [];
      const points = [...past, ...trajectory(matrix, seed)];
      return [points, points.map((x) => times(x, -1))];
    }).flat();
  }

  /** Dots joined in order, with an arrowhead on the joins that are long enough to carry one.
   * @param {number[][]} points @param {string} colour @param {number} width @param {number} alpha */
  function drawTrajectory(points, colour, width, alpha) {
    const limit = 1e3 * norm(surface.reach); // a canvas has its limits
    const shown = points.map((x) => times(x, Math.min(1, limit / norm(x))));
    const joined = pad.given.isSmooth ? shown : shown.slice(0, MOST_JUMPS_JOINED + 1);
    surface.paths([joined], colour, { width: width / 1.6, alpha: alpha * 0.7 });
    surface.dots(shown, colour, 0.6 + 1.1 * width, alpha);
    let travelled = 0;
    joined.slice(1).forEach((to, k) => {
      const pixels = surface.pixelsBetween(shown[k], to) / surface.zoom;
      if ((travelled += pixels) < 110 || pixels < 14) return;
      const at = (/** @type {number} */ along) =>
        plus(shown[k], times(minus(to, shown[k]), (Math.min(pixels / 2, 90) + along) / pixels));
      surface.arrow(at(-8), at(8), colour, { width, alpha });
      travelled = 0;
    });
  }

  /** At a right angle to a join, on the side away from the origin.
   * @param {number[]} from @param {number[]} to */
  function aside(from, to) {
    const [run, rise] = unit(minus(surface.toScreen(to), surface.toScreen(from)));
    return run || rise ? times([-rise, -run], cross(from, to) > 0 ? 1 : -1) : [0, 1];
  }

  /** Arrows that say whether points approach the origin or leave it, or dots if neither.
   * @param {Eigenline} line @param {number} index */
  function markEigenline({ vector }, index) {
    const side = pad.given.sides[index], colour = DIRECTION_COLOURS[index];
    const at = (/** @type {number} */ pixels) =>
      times(vector, pixels * surface.zoom / surface.pixelsBetween(vector, ORIGIN));
    for (const way of [1, -1]) {
      const marks = Array.from({ length: 12 }, (_, i) => at(way * 36 * (i + 1)));
      if (side) surface.arrow(at(way * (120 - 12 * side)), at(way * (120 + 12 * side)), colour);
      else surface.dots(marks, colour, 4);
    }
  }

  /** The length against k, beside ρᵏ. @param {number[][]} points */
  function drawLengths(points) {
    const { steps, radius } = pad.given, lengths = points.map((x) => norm(x) / norm(points[0]));
    const most = Math.max(...lengths), peak = [lengths.indexOf(most), most];
    const top = Math.max(most, ...pad.given.excursion);
    const view = { centre: [0.47 * steps, 0.55 * top], reach: [0.55 * steps, 0.8 * top] };
    const border = surface.height * (1 - LENGTHS_SHARE);
    surface.pen.clearRect(0, border, surface.width, surface.height);
    new Panel(surface, border, surface.height, { equalAxes: false, ...view }).paint(
      (/** @type {Surface} */ panel) => {
        panel.boxes([panel.corners], "gray", 0.08);
        panel.grid();
        panel.paths([lengths.map((_, k) => [k, radius ** k])], "green", DASHED);
        panel.paths([lengths.map((length, k) => [k, length])], "orange", { width: 3 });
        panel.dots([peak], "orange");
        panel.label([12, radius ** 12], `${pad.given.radiusText}ᵏ`, "green", [0, 0.6]);
        panel.label([steps, 0], pad.say("step_axis", {}), "gray", [-0.4, 0.6]);
        const name = `‖x${subscript(peak[0])}‖ / ‖x₀‖ = ${numeral(most, 1)}`;
        panel.label(peak, name, "orange", [1, 0.4]);
      },
    );
  }

  return {
    inPanels: true,
    /** @param {string[]} _changed @param {boolean} fresh */
    adopt(_changed, fresh) {
      const { excursion } = pad.given, length = norm(startOf(pad));
      const pixels = surface.pixelsBetween(startOf(pad), ORIGIN);
      const isSeen = pixels > 10 && pixels < Math.hypot(surface.width, surface.height) / 2;
      if (fresh || !(isSeen || pad.dragging)) {
        size = length > 0.2 && length < (excursion ? 1.5 : REACH) ? 1 : length / 1.2;
      }
      // An excursion is long and thin, so each axis has its own scale, and the lengths a graph.
      const [x, y] = excursion ? times(excursion, 1.5 * size) : [REACH * size, REACH * size];
      const above = excursion ? 0.3 * y : 0; // for the readout
      const below = excursion ? (2 * y + above) * LENGTHS_SHARE / (1 - LENGTHS_SHARE) : 0;
      const view = { centre: [0, (above - below) / 2], reach: [x, y + (above + below) / 2] };
      Object.assign(surface, { equalAxes: !excursion, ...view });
      family = pad.given.isSecret ? [] : makeFamily();
    },
    draw() {
      surface.grid();
      for (const points of family) drawTrajectory(points, "gray", 1.4, 0.6);
      if (!pad.given.isSecret) {
        drawEigenlines(pad, 2.5);
        pad.given.lines.forEach(markEigenline);
      }
      const points = own(), [low, high] = surface.corners;
      drawTrajectory(points, "orange", 3.6, 1);
      surface.dots([points[0]], "blue", 5.5);
      points.slice(0, 4).forEach((x, k) => {
        const isApart = points.slice(0, k).every((y) => surface.pixelsBetween(x, y) > NAMED_APART);
        if (isApart && x.every((value, i) => low[i] < value && value < high[i])) {
          const side = pad.given.excursion && !k ? [-1, 0] : aside(x, points[k + 1] ?? x);
          const away = times(side, k ? 0.7 : 1.1);
          surface.label(x, `x${subscript(k)}`, k ? "orange" : "blue", away);
        }
      });
      if (pad.given.excursion) drawLengths(points);
    },
    handles() {
      const handle = startHandle(pad, startOf(pad)), { scales } = surface;
      /** @param {number[]} point @param {number} pull */
      const move = (point, pull) => handle.move(point, pull * scales[0] / Math.max(...scales));
      return [{ ...handle, move }];
    },
    readout() {
      const points = own();
      return [
        pad.given.origin && [pad.given.origin],
        [`x₀ = ${pair(points[0])}`, "blue"],
        ...[1, 10].map((k) => points[k] && [`x${subscript(k)} = ${pair(points[k])}`, "orange"]),
      ];
    },
  };
});
