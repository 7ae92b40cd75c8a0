// @ts-check
// The start vector in the hand, which the iterates and the parts share.
import { cross, dot, norm, ORIGIN, times, unit } from "../../components/pad/maths.js";
import { DIRECTION_COLOURS } from "../../components/pad/surface.js";

/** @import { Pad } from "../../components/pad/pad.js" */
/** @typedef {{ value: number, text: string, vector: number[] }} Eigenline */

const NAME_ROOM = 80;

/** @param {Pad} pad */
export const startOf = (pad) => /** @type {{ start: number[] }} */ (pad.values).start;

/** The nearest eigenline, if it passes within `gap` of the point.
 * @param {Pad} pad @param {number[]} point @returns {Eigenline | undefined} */
export function lineAt(pad, point, gap = 1e-12 * norm(point)) {
  const away = (/** @type {Eigenline} */ line) => Math.abs(cross(unit(line.vector), point));
  return [...pad.given.lines].sort((a, b) => away(a) - away(b)).find((line) => away(line) < gap);
}

/** Snaps to a short multiple of an eigenvector, which Python then writes exactly.
 * @param {Pad} pad @param {number[]} at */
export const startHandle = (pad, at) => ({
  id: "start",
  name: pad.say("start", {}),
  at,
  colour: "blue",
  /** @param {number[]} point @param {number} pull */
  move(point, pull) {
    if (norm(point) < 2 * pull) return;
    const vector = lineAt(pad, point, pull)?.vector;
    if (vector) {
      const snapped = times(vector, +(dot(vector, point) / dot(vector, vector)).toPrecision(2));
      const holdsBackAKey = !pad.dragging && pad.surface.pixelsBetween(snapped, at) < 0.01;
      if (!holdsBackAKey) point = snapped;
    }
    pad.bridge.change("start", point);
  },
});

/** Each is named on its right half, unless the start is in the way there.
 * @param {Pad} pad @param {number} width */
export function drawEigenlines(pad, width) {
  const { surface } = pad, inPixels = (/** @type {number[]} */ [x, y]) => surface.inPixels([x, y]);
  const start = inPixels(startOf(pad));
  pad.given.lines.forEach((/** @type {Eigenline} */ line, /** @type {number} */ index) => {
    const right = times(unit(inPixels(line.vector)), Math.sign(line.vector[0] || 1));
    const isInTheWay = dot(right, start) > Math.min(surface.width, surface.height) / 6 &&
      Math.abs(cross(right, start)) < NAME_ROOM * surface.zoom;
    const along = isInTheWay ? -0.7 : 0.7;
    const style = { label: `λ = ${line.text}`, along, width, dash: index ? [10, 6] : [] };
    surface.line(ORIGIN, line.vector, DIRECTION_COLOURS[index], style);
  });
}
