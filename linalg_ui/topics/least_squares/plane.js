// The column space as a floor, with b above it.
import {
  boundsOf,
  cross,
  dot,
  minus,
  norm,
  ORIGIN,
  plus,
  times,
  unit,
} from "../../components/pad/maths.js";
import { roundStep } from "../../components/pad/surface.js";
import { footOf } from "./line_space.js";

// The eye is a little to one side and above, so that the floor has depth and b has height.
const [EYE_TURN, EYE_RISE] = [0.3, 0.45];
// Beyond this many times the scene's size, showing the origin would shrink the rest to a speck.
const FARTHEST_ORIGIN = 3;

/** Where [along, away, up] is seen. @param {number[]} place */
export function seen([along, away, up = 0]) {
  const depth = away * Math.cos(EYE_TURN) - along * Math.sin(EYE_TURN);
  return [
    along * Math.cos(EYE_TURN) + away * Math.sin(EYE_TURN),
    depth * Math.sin(EYE_RISE) + up * Math.cos(EYE_RISE),
  ];
}

/** Puts the foot of b at 0 and the origin to its left, with `start` on the near side. */
function floorFor(space, start) {
  const foot = footOf(space), size = Math.max(space.gap, norm(minus(start, foot)));
  const hasOrigin = norm(foot) < FARTHEST_ORIGIN * size;
  const along = unit(hasOrigin && norm(foot) ? foot : minus(foot, start));
  const side = cross(along, minus(start, foot)) > 0 ? -1 : 1;
  const onFloor = (point) => {
    const offset = times(minus(point, foot), 1 / size);
    return [dot(along, offset), side * cross(along, offset)];
  };
  return { onFloor, hasOrigin, b: [0, 0, space.gap / size] };
}

export function drawFloor(pane, low, high, colour = "green") {
  const [[left, near], [right, far]] = [low, high];
  const corners = [[left, near], [right, near], [right, far], [left, far], [left, near]];
  pane.paths([corners.map(seen)], colour, { width: near === far ? 3 : 1.2, fill: 0.1 });
  const step = roundStep((right - left) / 12), rules = [];
  for (let x = Math.ceil(left / step) * step; x < right; x += step) {
    rules.push([[x, near], [x, far]]);
  }
  for (let y = Math.ceil(near / step) * step; y < far; y += step) {
    rules.push([[left, y], [right, y]]);
  }
  pane.paths(rules.map((rule) => rule.map(seen)), colour, { width: 1, alpha: 0.18 });
}

function drawRightAngle(pane, height) {
  const side = Math.min(16 * pane.zoom / pane.scales[0], height / 2);
  pane.paths([[[side, 0], [side, 0, side], [0, 0, side]].map(seen)], "ink", { width: 1.8 });
}

/** `start` and `now` are places of Ax. The view holds still until Ax would leave it. */
export function drawPlane(pane, { space, start, now, isBest, showsFoot, colour, words, headroom }) {
  const { onFloor, hasOrigin, b } = floorFor(space, start), isPlane = space.spread > 0;
  const origin = onFloor(ORIGIN), ax = isBest ? ORIGIN : onFloor(now);
  const held = [[-0.3, 0], [0.3, 0], onFloor(start), ax, ...hasOrigin ? [origin] : []];
  const margin = [0.3, isPlane ? 0.35 : 0], [least, most] = boundsOf(held);
  const [low, high] = [minus(least, margin), plus(most, margin)];
  const [from, to] = boundsOf([low, high, [low[0], high[1]], [high[0], low[1]], b].map(seen));
  const border = 22 * pane.zoom, span = minus(to, from);
  const scale = Math.min(
    (pane.width - border) / span[0],
    Math.max(pane.height - headroom - 2 * border, border) / span[1],
  );
  pane.reach = times([pane.width, pane.height], 0.5 / scale);
  pane.centre = plus(times(plus(from, to), 0.5), [0, headroom / 2 / scale]);

  drawFloor(pane, low, high);
  pane.label(seen([high[0], low[1]]), words.column_space, "green", [-1.1, -0.6]);
  if (showsFoot && !isBest) {
    pane.paths([[b, ORIGIN, ax].map(seen)], "gray", { width: 1.5, dash: [3, 5] });
    pane.dots([ORIGIN], "gray", 3);
  }
  if (hasOrigin) {
    pane.arrow(seen(origin), seen(b), "blue");
    pane.arrow(seen(origin), seen(ax), colour);
    pane.dots([seen(origin)], "ink", 3);
    pane.label(seen(origin), "0", "gray", [-0.6, 0.2]);
  }
  pane.paths([[ax, b].map(seen)], "violet", { width: 3.5 });
  if (isBest && space.gap) drawRightAngle(pane, b[2]);
  pane.dots([seen(b)], "blue", 4.5);
  pane.dots([seen(ax)], colour, 4.5);
  if (pane.pixelsBetween(seen(ax), seen(b)) > 50 * pane.zoom) {
    const middle = times(plus(seen(ax), seen(b)), 0.5);
    // Beside the residual, on the side where the foot of b is not.
    const [run, rise] = unit(minus(seen(b), seen(ax)));
    pane.label(middle, "b − Ax", "violet", times([rise, -run], run > 0 ? -0.75 : 0.75));
  }
  pane.label(seen(b), "b", "blue", [0.5, 0.5]);
  pane.label(seen(ax), "Ax", colour, [0.3, -0.8]);
}
