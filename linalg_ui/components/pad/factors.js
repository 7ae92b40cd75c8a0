// A = UΣVᵀ or QΛQᵀ, one factor at a time.
import { numeral } from "../notation.js";
import { reshapeQuadric } from "../space/quadric.js";
import { draggableColumns } from "./columns.js";
import { FactorPlayer } from "./factor_player.js";
import {
  afterMoves,
  apply,
  IDENTITY,
  norm,
  ORIGIN,
  product,
  symmetricAxes,
  transpose,
} from "./maths.js";
import { padWith } from "./pad.js";
import { DIRECTION_COLOURS } from "./surface.js";

// How far the camera sees before the stretch. The circle is large, and still has room to grow.
const FIRST_REACH = 1.5;

export default padWith((pad) => {
  const columns = draggableColumns(pad, (index, point) => {
    pad.bridge.change(`column${index + 1}`, point);
    if (!pad.given.symmetric) return;
    const other = `column${2 - index}`;
    pad.bridge.change(other, pad.values[other].with(index, point[1 - index]));
  });
  const player = new FactorPlayer(pad, followStretch);
  let lastReach = FIRST_REACH;

  /** The two directions that the middle factor stretches, with their stretches. */
  function axes() {
    if (!columns.isAhead()) return pad.given.axes;
    const a = columns.matrix();
    const { symmetric } = pad.given;
    const found = symmetricAxes(symmetric ? a : product(transpose(a), a));
    const [x, y] = found[0].direction;
    // The second is a quarter turn on from the first, so that together they are a rotation.
    return [[x, y], [-y, x]].map((direction, i) => (
      { direction, value: symmetric ? found[i].value : norm(apply(a, direction)) }
    ));
  }

  function frame(force) {
    const longest = Math.max(...axes().map(({ value }) => Math.abs(value))) || 1;
    pad.surface.reach = [lastReach, lastReach];
    pad.frameOrigin(Math.max(1.1 * longest, Math.min(2 * longest, 1.4)), force);
    [lastReach] = pad.surface.reach;
    followStretch();
  }

  /** The camera moves only during the stretch, which is always the second move. */
  function followStretch() {
    const part = Math.min(Math.max(player.time - 1, 0), 1);
    const reach = FIRST_REACH * (1 - part) + lastReach * part;
    pad.surface.reach = [reach, reach];
  }

  /** What an axis is called where it rests. */
  function nameOf(index) {
    const { before, after, symbol, axes } = pad.given, n = "₁₂"[index];
    if (player.atEnd) return after[index];
    const stretch = axes[index].value < 0 ? `|${symbol}${n}|` : symbol + n;
    return [before[index], `e${n}`, `${stretch}e${n}`][player.time];
  }

  return {
    adopt(changed, fresh) {
      const { factors, moves, waits } = pad.given;
      const acting = moves.map(({ factor }) => factors.indexOf(factor));
      player.adopt({ factors, acting, waits }, fresh || columns.isAmong(changed), changed);
      frame(fresh);
    },
    settle: () => frame(false),
    destroy: () => player.destroy(),
    draw(surface) {
      const { moves, letter } = pad.given;
      const matrix = player.atEnd ? columns.matrix() : afterMoves(moves, player.time);
      surface.movedGrid(matrix);
      surface.ellipse(IDENTITY, "blue", { width: 1.5, dash: [4, 4] });
      surface.ellipse(matrix, "orange", { fill: 0.08 });
      const outline = [...letter, letter[0]].map((point) => apply(matrix, point));
      surface.paths([outline], "orange", { width: 2, fill: 0.35 });
      if (player.atEnd) columns.draw(surface, matrix, 1.5);
      axes().forEach(({ direction }, index) => {
        const label = nameOf(index);
        if (pad.given.symmetric) {
          surface.line(ORIGIN, direction, DIRECTION_COLOURS[index], { width: 1, dash: [6, 6] });
        }
        surface.arrow(ORIGIN, apply(matrix, direction), DIRECTION_COLOURS[index], {
          label,
          width: 4,
        });
      });
      player.show();
      if (pad.given.symmetric && columns.isAhead()) {
        reshapeQuadric(axes().map(({ value }) => value));
      }
    },
    handles: () => (player.atEnd ? columns.handles() : []),
    readout() {
      const { moves, symbol } = pad.given;
      if (player.time === 0) return [[pad.words.circle]];
      if (player.atEnd) {
        const stretch = (
          { value },
          i,
        ) => [`${symbol}${"₁₂"[i]} = ${numeral(value, 3)}`, DIRECTION_COLOURS[i]];
        return axes().map(stretch);
      }
      const { kind, factor, angle } = moves[Math.ceil(player.time) - 1];
      return [
        [pad.say(`factor_${kind}`, { factor, angle: numeral(angle * 180 / Math.PI, 1) })],
      ];
    },
  };
});
