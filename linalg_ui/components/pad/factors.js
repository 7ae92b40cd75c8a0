// A = UΣVᵀ or QΛQᵀ, one factor at a time.
import { numeral } from "../notation.js";
import { reshapeQuadric } from "../space/quadric.js";
import { draggableColumns } from "./columns.js";
import {
  afterMoves,
  apply,
  IDENTITY,
  norm,
  ORIGIN,
  product,
  scaled,
  symmetricAxes,
  transpose,
} from "./maths.js";
import { padWith } from "./pad.js";
import { Player } from "./player.js";
import { DIRECTION_COLOURS } from "./surface.js";

// A short arrow anticlockwise round the circle: a reflection sends it the other way.
const ROUND = [2.2, 2.5].map((angle) => [Math.cos(angle), Math.sin(angle)]);

export default padWith((pad) => {
  const columns = draggableColumns(pad, (index, point) => {
    pad.bridge.change(`column${index + 1}`, point);
    if (!pad.given.symmetric) return;
    const other = `column${2 - index}`;
    pad.bridge.change(other, pad.values[other].with(index, point[1 - index]));
  });
  const player = new Player(pad, { staged: true });
  const canDrag = () => player.atEnd && pad.given.scale === 1;

  /** The two directions that the middle factor stretches, with their stretches. */
  function axes() {
    if (!columns.isAhead()) return pad.given.axes;
    const a = columns.matrix();
    if (pad.given.symmetric) return symmetricAxes(a);
    return symmetricAxes(product(transpose(a), a)).map(({ direction }) => (
      { direction, value: norm(apply(a, direction)) }
    ));
  }

  function frame(force) {
    pad.frameOrigin(
      Math.max(1.4, ...columns.matrix().map((row) => 1.1 * norm(row) / pad.given.scale)),
      force,
    );
  }

  return {
    adopt(changed, fresh) {
      player.load(pad.given.moves.length, fresh || columns.isAmong(changed), pad.given.waits);
      frame(fresh);
    },
    settle: () => frame(false),
    destroy: () => player.destroy(),
    draw(surface) {
      const { moves, scale, before, after } = pad.given;
      const matrix = player.atEnd
        ? scaled(columns.matrix(), 1 / scale)
        : afterMoves(moves, player.time);
      surface.movedGrid(matrix);
      surface.ellipse(IDENTITY, "blue", { width: 1.5, dash: [4, 4] });
      surface.ellipse(matrix, "orange", { fill: 0.08 });
      surface.arrow(...ROUND, "blue", { width: 2 });
      surface.arrow(...ROUND.map((point) => apply(matrix, point)), "orange", { width: 3 });
      if (canDrag()) columns.draw(surface, matrix, 1.5);
      axes().forEach(({ direction }, index) => {
        const label = player.atEnd ? after[index] : player.time === 0 && before[index];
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
    handles: () => (canDrag() ? columns.handles() : []),
    readout() {
      const { moves, scale, symbol } = pad.given;
      const shrunk = scale !== 1 && [pad.say("shrunk", { scale: numeral(scale) })];
      if (player.time === 0) return [[pad.words.circle]];
      if (player.atEnd) {
        const stretch = (
          { value },
          i,
        ) => [`${symbol}${"₁₂"[i]} = ${numeral(value, 3)}`, DIRECTION_COLOURS[i]];
        return [...axes().map(stretch), shrunk];
      }
      const { kind, factor, angle } = moves[Math.ceil(player.time) - 1];
      return [
        [pad.say(`factor_${kind}`, { factor, angle: numeral(angle * 180 / Math.PI, 1) })],
        shrunk,
      ];
    },
  };
});
