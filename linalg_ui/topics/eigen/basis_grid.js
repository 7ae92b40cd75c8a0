// @ts-check
import { numeral } from "../../components/notation.js";
import { cross, dot, minus, norm, ORIGIN, times } from "../../components/pad/maths.js";
import { DIRECTION_COLOURS, roundStep } from "../../components/pad/surface.js";
import { viewAround } from "./panels.js";

/** @import { Surface } from "../../components/pad/surface.js" */

// In pixels. Grid lines that would be closer than the first are thinned out to the second.
const CLOSEST_LINES = 9, THINNED_LINES = 24;
// Zooming out to what is further than x by more than this would leave x too small to grab.
const FURTHEST_SHOWN = 12;

/** @typedef {{ centre: number[], reach: number[] }} View */

/**
 * A view that holds the origin, x and these points. The `present` one stays while it serves.
 * @param {number[][]} points @param {number[]} x @param {View} [present] @returns {View}
 */
export function viewOf(points, x, present) {
  const limit = FURTHEST_SHOWN * norm(x) || Infinity;
  const shown = [
    ORIGIN,
    x,
    ...points.map((point) => times(point, Math.min(limit / norm(point), 1))),
  ];
  const view = viewAround(shown, 1.5);
  view.centre[1] += 0.08 * view.reach[1]; // the readout takes the top
  const isHeld = (/** @type {View} */ { centre, reach: [reach] }) =>
    view.reach[0] > 0.6 * reach &&
    shown.every((point) => minus(point, centre).every((gap) => Math.abs(gap) < 0.8 * reach));
  return present && isHeld(present) ? present : view;
}

/**
 * The lines along each of two vectors, through the whole multiples of the other.
 * @param {Surface} surface @param {number[][]} vectors @param {string[]} colours
 */
export function drawBasisGrid(surface, vectors, colours = DIRECTION_COLOURS) {
  const area = Math.abs(cross(vectors[0], vectors[1]));
  const radius = Math.hypot(surface.width, surface.height) / 2;
  vectors.forEach((along, index) => {
    const gap = surface.scales[0] * area / norm(along);
    if (!(gap > 0)) return;
    const step = gap < CLOSEST_LINES ? Number(roundStep(THINNED_LINES / gap)) : 1;
    const count = Math.ceil(radius / gap / step);
    // Each line is given by its point nearest the origin, since the other vector may be very long.
    const apart = times([-along[1], along[0]], step * area / norm(along) ** 2);
    const first = Math.round(dot(surface.centre, apart) / norm(apart) ** 2) - count;
    const lines = Array.from(
      { length: 2 * count + 1 },
      (_, i) => surface.across(times(apart, first + i), along),
    );
    surface.paths(lines, colours[index], { width: 1, alpha: 0.35 });
    surface.paths([surface.across(ORIGIN, along)], colours[index], { width: 1.8 });
  });
}

/**
 * Writes on the longer half of an axis, since the origin may be near an edge.
 * @param {Surface} surface @param {number[]} direction @param {string} colour @param {string} label
 */
export function nameAxis(surface, direction, colour, label) {
  const half = Math.sign(dot(surface.centre, direction) * (direction[0] || 1)) || 1;
  const side = cross(direction, surface.centre) * dot(surface.centre, direction) < 0 ? -1 : 1;
  const style = { label, width: 0, along: 0.85 * half, side };
  surface.line(ORIGIN, direction, colour, style);
}

/**
 * Such as 2v₁ − 0.5v₂.
 * @param {(number | string)[]} weights @param {string[]} names
 */
export function combination(weights, names) {
  const texts = weights.map((weight) => typeof weight === "number" ? numeral(weight, 2) : weight);
  return texts.map((text, i) => `${text} ${names[i]}`).join(" + ").replace("+ −", "− ");
}
