// @ts-check
// Vectors of one to three entries, and where the hand may put x among the subspaces.
import { snap } from "../../components/pad/maths.js";
import { roundStep } from "../../components/pad/surface.js";

/** @typedef {number[]} Vector */

/** @param {Vector} a @param {Vector} b */
export const inner = (a, b) => a.reduce((total, entry, i) => total + entry * b[i], 0);

/** @param {Vector} v */
export const lengthOf = (v) => Math.hypot(...v);

/** a + factor · b. @param {Vector} a @param {Vector} b */
export const added = (a, b, factor = 1) => a.map((entry, i) => entry + factor * b[i]);

/** @param {Vector} v @param {number} factor */
export const multiple = (v, factor) => v.map((entry) => entry * factor);

/** Without what is only rounding beside `size`. @param {Vector} v @param {number} size */
const cleaned = (v, size) => v.map((entry) => Math.abs(entry) < 1e-12 * size ? 0 : entry);

/** The projection of x on the span of an orthogonal basis.
 * With a `step`, it is moved to a point that is a round multiple of each basis vector.
 * @param {Vector} x @param {Vector[]} basis */
export function partIn(x, basis, step = 0) {
  const part = basis.reduce((total, v) => {
    const weight = inner(x, v) / inner(v, v);
    return added(total, v, step ? snap(weight, roundStep(step / lengthOf(v) / 2)) : weight);
  }, multiple(x, 0));
  return cleaned(part, lengthOf(x));
}

/** Ax, in which terms that cancel leave 0. @param {Vector[]} matrix @param {Vector} x */
export const imageOf = (matrix, x) =>
  matrix.map((row) => {
    const value = inner(row, x), terms = inner(row.map(Math.abs), x.map(Math.abs));
    return Math.abs(value) < 2e-15 * terms ? 0 : value;
  });

/** Where x lands when it is carried `from` one place `to` another. Within `pull`, it is drawn into
 * the null space, on to the places that have the same Ax as before, or into the row space.
 * @param {Vector} from @param {Vector} to @param {Vector[][]} rails Of the row and null spaces.
 * @param {number} step @param {number} pull */
export function landing(from, to, [row, nullSpace], step, pull) {
  const origin = multiple(to, 0), size = lengthOf(to);
  const tracks = row.length && nullSpace.length
    ? [{ start: origin, basis: nullSpace }, { start: from, basis: nullSpace }, {
      start: origin,
      basis: row,
    }]
    : [];
  for (const { start, basis } of tracks) {
    const way = added(to, start, -1);
    if (lengthOf(added(way, partIn(way, basis), -1)) > pull + 1e-12 * size) continue;
    return cleaned(added(start, partIn(way, basis, step)), size).map((x) => +x.toPrecision(13));
  }
  return to.map((entry, i) => entry === from[i] ? entry : snap(entry, step));
}
