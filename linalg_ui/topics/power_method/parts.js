// @ts-check
// x₀ = c₁v₁ + c₂v₂. Each step is divided by |λ₁|, and named so: one part stays and the other fades.
import { numeral, pair, subscript, superscript } from "../../components/notation.js";
import { cross, norm, ORIGIN, plus, times, unit } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { Stepper } from "../../components/pad/stepper.js";
import { DIRECTION_COLOURS } from "../../components/pad/surface.js";
import { drawEigenlines, lineAt, startHandle, startOf } from "./start.js";

/** @import { Pad } from "../../components/pad/pad.js" */
/** @import { Surface } from "../../components/pad/surface.js" */
/** @import { Eigenline } from "./start.js" */

const NAMED_PIXELS = 14;

export default padWith((/** @type {Pad} */ pad) => {
  const stepper = new Stepper(pad);
  /** The larger |λ| first. @returns {Eigenline[]} */
  const lines = () => pad.given.order.map((/** @type {number} */ i) => pad.given.lines[i]);
  /** @param {number} part */
  const colourOf = (part) => DIRECTION_COLOURS[pad.given.order[part]];

  /** @returns {number[]} */
  function weights() {
    if (!pad.bridge.isAhead("start")) return pad.given.weights;
    const start = startOf(pad), [v1, v2] = lines().map((line) => line.vector);
    const under = lineAt(pad, start);
    return [cross(start, v2), cross(v1, start)].map((area, i) =>
      under && under !== lines()[i] ? 0 : area / cross(v1, v2)
    );
  }

  /** @param {number} k */
  const partsAt = (k) =>
    lines().map(({ vector, value }, i) =>
      times(vector, weights()[i] * (value / Math.abs(lines()[0].value)) ** k)
    );

  /** Nearly parallel eigenlines make huge parts, which may leave the view so that x₀ does not. */
  function frame(force = false) {
    const [one, two] = partsAt(0), size = norm(startOf(pad));
    const longest = Math.max(size, ...[one, two, ...trail(2)].map(norm));
    pad.frameOrigin(1.2 * Math.min(longest, 4 * size), force);
  }

  /** What step k is divided by. @param {number} k */
  function over(k) {
    const size = lines()[0].text.replace("−", "");
    const base = /^[\d.]+$/.test(size) ? size : `(${size})`; // 10²⁰ cubed is not 10²⁰³
    return size === "1" ? "" : ` / ${base}${superscript(k)}`;
  }

  /** @param {number} last */
  const trail = (last) =>
    Array.from({ length: last + 1 }, (_, k) => partsAt(k).reduce((a, b) => plus(a, b)));

  return {
    /** @param {string[]} changed @param {boolean} fresh */
    adopt(changed, fresh) {
      stepper.adopt(changed, fresh);
      frame(fresh);
    },
    destroy: () => stepper.halt(),
    /** @param {Surface} surface */
    draw(surface) {
      const k = stepper.time, start = startOf(pad), sums = trail(k);
      /** @param {number} step @param {string} colour @param {number} fill */
      const parallelogram = (step, colour, fill) => {
        const [one, two] = partsAt(step);
        surface.paths([[ORIGIN, one, sums[step], two]], colour, { width: 1, alpha: 0.5, fill });
      };
      drawEigenlines(pad, 1.2);
      parallelogram(0, "blue", 0.07);
      if (k) parallelogram(k, "orange", 0.18);
      surface.dots(sums.slice(1), "orange", 3.5, 0.7);
      surface.arrow(ORIGIN, start, "blue", { width: 3 });
      surface.label(start, "x₀", "blue", unit(start));
      if (k) surface.arrow(ORIGIN, sums[k], "orange", { width: 3 });
      partsAt(k).forEach((part, i) => {
        surface.arrow(ORIGIN, part, colourOf(i), { width: 5 });
        if (surface.pixelsBetween(part, ORIGIN) < NAMED_PIXELS || !weights()[1 - i]) return;
        const n = subscript(i + 1), [x, y] = unit(part);
        const outwards = cross(part, sums[k]) > 0 ? [y, -x] : [-y, x];
        const name = k ? `c${n}λ${n}${superscript(k)}v${n}${over(k)}` : `c${n}v${n}`;
        surface.label(times(part, 0.75), name, colourOf(i), outwards);
      });
      if (k) surface.label(sums[k], `A${superscript(k)}x₀${over(k)}`, "orange", [0.9, 0]);
      stepper.show();
    },
    handles: () => [startHandle(pad, startOf(pad))],
    readout() {
      const k = stepper.time, [c1] = weights(), [one, two] = partsAt(k).map(norm);
      return [
        ...weights().map((c, i) => [`c${subscript(i + 1)} = ${numeral(c)}`, colourOf(i)]),
        [c1 ? pad.say("ratio", { value: numeral(two / one) }) : pad.say("no_first_part", {})],
        k && [`A${superscript(k)}x₀${over(k)} = ${pair(trail(k)[k])}`, "orange"],
      ];
    },
  };
});
