import { apply, ORIGIN } from "../../components/pad/maths.js";
import { Surface } from "../../components/pad/surface.js";

export const UNIT_SQUARE = [ORIGIN, [1, 0], [1, 1], [0, 1], ORIGIN];
export const squareUnder = (matrix) => UNIT_SQUARE.map((corner) => apply(matrix, corner));
export const clamped = (value, low, high) => Math.min(Math.max(value, low), high);

/** A band of the pad, from `top` to `bottom` in pixels, with coordinates of its own. */
export class Panel extends Surface {
  constructor(whole, top, bottom, view) {
    super(whole.canvas);
    const { colours, zoom, family, width } = whole;
    Object.assign(this, { whole, top, colours, zoom, family, width, height: bottom - top }, view);
  }

  paint(draw) {
    const { pen } = this;
    pen.save();
    pen.translate(0, this.top);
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

/** The unit square, and what a matrix makes of it. */
export function drawSquares(plane, matrix, side = 1) {
  const before = squareUnder([[side, 0], [0, side]]);
  plane.paths([before], "blue", { width: 1.5, dash: [4, 4], fill: 0.06 });
  plane.paths([squareUnder(matrix)], "orange", { width: 3, fill: 0.25 });
}

/** A view of the plane that holds these points, `room` times over. */
export function viewAround(points, room) {
  const ends = [0, 1].map((i) =>
    [Math.min, Math.max].map((end) => end(...points.map((point) => point[i])))
  );
  const reach = room * Math.max(...ends.map(([low, high]) => high - low)) / 2;
  return { centre: ends.map(([low, high]) => (low + high) / 2), reach: [reach, reach] };
}
