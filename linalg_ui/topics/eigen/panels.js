import { apply, boundsOf, minus, ORIGIN, plus, times } from "../../components/pad/maths.js";

export const UNIT_SQUARE = [ORIGIN, [1, 0], [1, 1], [0, 1], ORIGIN];
export const squareUnder = (matrix) => UNIT_SQUARE.map((corner) => apply(matrix, corner));
export const clamped = (value, low, high) => Math.min(Math.max(value, low), high);

/** The unit square, and what a matrix makes of it. */
export function drawSquares(plane, matrix, side = 1) {
  const before = squareUnder([[side, 0], [0, side]]);
  plane.paths([before], "blue", { width: 1.5, dash: [4, 4], fill: 0.06 });
  plane.paths([squareUnder(matrix)], "orange", { width: 3, fill: 0.25 });
}

/** A view of the plane that holds these points, `room` times over. */
export function viewAround(points, room) {
  const [low, high] = boundsOf(points), reach = room * Math.max(...minus(high, low)) / 2;
  return { centre: times(plus(low, high), 0.5), reach: [reach, reach] };
}
