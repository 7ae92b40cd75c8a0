// Where PCA's four moves take a point: centre, turn, flatten, put back.
import { apply, minus, plus, times } from "../../components/pad/maths.js";

export const MOVES = ["centre", "turn", "flatten", "put_back"];

const turning = (
  angle,
) => [[Math.cos(angle), -Math.sin(angle)], [Math.sin(angle), Math.cos(angle)]];

/** The map reached `time` moves in. `angle` is that of PC1, in radians. */
export function journey({ mean, scale, angle }, time) {
  const [centred, turned, flattened, putBack] = MOVES.map((_, index) =>
    Math.min(Math.max(time - index, 0), 1)
  );
  const away = centred - putBack;
  return (point) => {
    const standard = minus(point, mean).map((entry, i) => entry / scale[i]);
    const [first, second] = apply(turning(-angle), standard);
    const flat = [first, second * (1 - flattened)];
    const seen = apply(turning(angle * (1 - turned + putBack)), flat);
    return plus(times(mean, 1 - away), seen.map((entry, i) => entry * scale[i] ** (1 - away)));
  };
}
