// Lines as points of the column space. `space` and its axes: linalg_core/line_space.py.
import { minus, norm } from "../../components/pad/maths.js";

const slopeThrough = ([[x0, y0], [x1, y1]]) => (y1 - y0) / (x1 - x0);

/** `line` is two of its points. */
export const heightAt = (line, x) => line[0][1] + (x - line[0][0]) * slopeThrough(line);

export const bestHeightAt = ({ mean, slope }, x) => mean[1] + (x - mean[0]) * slope;

/** Ax. */
export function placeOf({ count, mean, spread }, line) {
  return [heightAt(line, mean[0]) * Math.sqrt(count), slopeThrough(line) * spread];
}

/** The point of the column space straight below b. */
export const footOf = ({ count, mean, spread, slope }) => [
  mean[1] * Math.sqrt(count),
  slope * spread,
];

/** The residual b − Ax. `miss` is the part of it that lies along the column space. */
export function residualOf(space, line) {
  const distance = norm(minus(placeOf(space, line), footOf(space)));
  const miss = distance <= space.tolerance ? 0 : distance;
  return {
    miss,
    squared: miss ** 2 + space.gap ** 2,
    degrees: Math.atan2(space.gap, miss) * 180 / Math.PI,
  };
}
