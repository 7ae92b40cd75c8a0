// @ts-check
// One side of the map: a line, a plane or space, with its two perpendicular subspaces.
import { subscript } from "../../components/notation.js";
import { ORIGIN, times, unit } from "../../components/pad/maths.js";
import { added, inner, lengthOf, multiple, partIn } from "./split.js";

/** @import { Surface } from "../../components/pad/surface.js" */
/** @import { Vector } from "./split.js" */

// The row and column spaces, and then the two null spaces.
export const SPACE_COLOURS = ["green", "violet"];
const [SIDE_TURN, SIDE_RISE] = [0.45, 0.42];

/** @param {Vector} a @param {Vector} b */
const crossProduct = (a, b) => [1, 2, 0].map((i) => a[i] * b[(i + 1) % 3] - a[(i + 1) % 3] * b[i]);

/** @param {Vector} v */
const directionOf = (v) => multiple(v, 1 / lengthOf(v));

/** In space, the subspace that is a plane lies as the floor, and the other stands upright. */
export class Side {
  /** @param {Vector} shown The view is turned so that this vector is seen from its side.
   * @param {Vector[][]} bases Of the two subspaces, if they may be shown.
   * @param {string} letters Of the basis vectors, and of the coordinates. */
  constructor(shown, bases, letters) {
    const size = shown.length;
    this.size = size;
    this.bases = bases;
    this.isSplit = bases.every((basis) => basis.length > 0);
    const standard = shown.map((_, i) => shown.map((_, j) => +(i === j)));
    this.axes = (this.isSplit ? bases.flat() : standard).map((direction, i) => ({
      direction,
      name: letters[this.isSplit ? 0 : 1] + subscript(i + 1),
      colour: this.isSplit ? SPACE_COLOURS[+(i >= bases[0].length)] : "gray",
    }));
    const upright = this.axes[this.isSplit && bases[0].length === 1 ? 0 : size - 1];
    this.floor = this.axes.filter((axis) => axis !== upright);
    [this.right, this.up, this.away] = [standard[0], standard[1] ?? [0], multiple(shown, 0)];
    if (size < 3) return;
    const foot = this.footOf(shown), along = lengthOf(foot) ? foot : this.floor[0].direction;
    const isBelow = this.isSplit && inner(shown, upright.direction) < 0;
    this.up = multiple(upright.direction, isBelow ? -1 : 1);
    const turned = added(along, crossProduct(this.up, along), Math.tan(SIDE_TURN));
    this.right = directionOf(turned);
    this.away = crossProduct(this.up, this.right);
  }

  /** Returns a function that turns the view from another side's, at 0, to its own, at 1.
   * @param {Side} earlier */
  turnFrom(earlier) {
    const { up, right } = this;
    return (/** @type {number} */ share) => {
      if (this.size < 3 || earlier.size < 3) return;
      this.up = directionOf(added(multiple(up, share), earlier.up, 1 - share));
      const across = added(multiple(right, share), earlier.right, 1 - share);
      this.away = directionOf(crossProduct(this.up, across));
      this.right = crossProduct(this.away, this.up);
    };
  }

  /** @param {Vector} v */
  footOf(v) {
    return partIn(v, this.floor.map((axis) => axis.direction));
  }

  /** @param {Vector} v */
  seen(v) {
    const rise = this.size < 3 ? 0 : SIDE_RISE;
    const height = inner(v, this.up) * Math.cos(rise) + inner(v, this.away) * Math.sin(rise);
    return [inner(v, this.right), height];
  }

  /** The vector that is seen as this one, and lies along the floor or else faces the eye.
   * @param {Vector} seen */
  behind([across, height], isOnFloor = false) {
    const rise = this.size < 3 ? 0 : SIDE_RISE, level = multiple(this.right, across);
    if (isOnFloor) return added(level, this.away, height / Math.sin(rise));
    return added(level, this.up, height / Math.cos(rise));
  }

  /** @param {Surface} pane @param {number} radius */
  draw(pane, radius) {
    const whole = this.bases.findIndex((basis) => basis.length === this.size);
    if (whole >= 0 && this.size > 1) pane.boxes([pane.corners], SPACE_COLOURS[whole], 0.08);
    if (this.size === 2) pane.grid();
    if (this.size === 3) this.#drawFloor(pane, radius);
    if (this.size === 1) {
      pane.paths([pane.across(ORIGIN, [1, 0])], SPACE_COLOURS[whole] ?? "gray", { alpha: 0.6 });
      pane.label(ORIGIN, "0", "gray", [0, -0.7]);
    }
    for (const { direction, name, colour } of this.isSplit || this.size === 3 ? this.axes : []) {
      const way = this.seen(direction), [run, rise] = unit(way), [, corner] = pane.corners;
      const toEdge = Math.min(...way.map((entry, i) => corner[i] / Math.abs(entry)));
      const isRadius = this.size === 3 && this.floor.some((axis) => axis.name === name);
      const end = times(way, isRadius ? radius : 0.88 * toEdge);
      const ends = this.size === 2 ? pane.across(ORIGIN, end) : [times(end, -1), end];
      pane.paths([ends], colour, { width: 1.8, alpha: 0.7 });
      pane.label(end, name, colour, times(isRadius ? [run, rise] : [-rise, run], 0.6));
    }
    if (whole >= 0) pane.dots([ORIGIN], SPACE_COLOURS[1 - whole], 5);
  }

  /** A disc, ruled along its two basis vectors. @param {Surface} pane @param {number} radius */
  #drawFloor(pane, radius) {
    const [a, b] = this.floor.map((axis) => times(this.seen(axis.direction), radius));
    const { colour } = this.floor[0], rules = [];
    /** @type {object} */
    const washed = { width: 1.2, alpha: 0.6, fill: 0.1 };
    pane.ellipse([[a[0], b[0]], [a[1], b[1]]], colour, washed);
    for (const share of [-0.75, -0.5, -0.25, 0.25, 0.5, 0.75]) {
      const ends = [-1, 1].map((sign) => sign * Math.sqrt(1 - share ** 2));
      rules.push(ends.map((end) => added(times(a, share), b, end)));
      rules.push(ends.map((end) => added(times(b, share), a, end)));
    }
    pane.paths(rules, colour, { width: 1, alpha: 0.18 });
  }
}
