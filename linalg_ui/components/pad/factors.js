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
import { DIRECTION_COLOURS, Panel } from "./surface.js";

// How far the camera sees before the stretch. The circle is large, and still has room to grow.
const FIRST_REACH = 1.5;
// The share of the width that shows the circle and the letter as they were.
const BEFORE_SHARE = 0.3;

export default padWith((pad) => {
  const columns = draggableColumns(pad, (index, point) => {
    pad.bridge.change(`column${index + 1}`, point);
    if (!pad.given.symmetric) return;
    const other = `column${2 - index}`;
    pad.bridge.change(other, pad.values[other].with(index, point[1 - index]));
  });
  const player = new FactorPlayer(pad);
  let lastReach = FIRST_REACH, wantsColumns = false;
  const showsColumns = () => wantsColumns && player.atEnd;
  pad.tool(
    "drag_columns",
    () => wantsColumns = !wantsColumns,
    () => ({ pressed: showsColumns(), disabled: !player.atEnd }),
  );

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
  }

  /**
   * Centres the image in what `covered` pixels on the left leave, and returns that part. The
   * camera moves only during the stretch, which is always the second move.
   */
  function aim(surface, covered) {
    const part = Math.min(Math.max(player.time - 1, 0), 1);
    const reach = FIRST_REACH * (1 - part) + lastReach * part;
    const width = surface.width - covered;
    surface.reach = [reach * surface.width / width, reach];
    surface.centre = surface.inUnits([-covered / 2, 0]);
    return new Panel(surface, 0, surface.height, { left: covered, width, reach: [reach, reach] });
  }

  /** The circle, the letter and the two axes under a matrix. */
  function drawImage(surface, matrix, colour, labels) {
    const { letter } = pad.given;
    surface.ellipse(matrix, colour, { fill: 0.06 });
    const outline = [...letter, letter[0]].map((point) => apply(matrix, point));
    surface.paths([outline], colour, { width: 1.5, fill: 0.4 });
    axes().forEach(({ direction }, index) => {
      const style = { label: labels[index], width: 3.5 };
      surface.arrow(ORIGIN, apply(matrix, direction), DIRECTION_COLOURS[index], style);
    });
  }

  function drawBefore(panel) {
    const [low, high] = panel.corners;
    panel.boxes([panel.corners], "paper", 1);
    panel.boxes([panel.corners], "blue", 0.05);
    panel.paths([[[high[0], low[1]], high]], "gray", { width: 2 });
    drawImage(panel, IDENTITY, "blue", pad.given.before);
    panel.label([0, -1], pad.words.before, "blue", [0, -2]);
  }

  /** What an axis is called where it rests. */
  function nameOf(index) {
    const { before, after, symbol, axes } = pad.given, n = "₁₂"[index];
    if (player.atEnd) return after[index];
    const stretch = axes[index].value < 0 ? `|${symbol}${n}|` : symbol + n;
    return [before[index], `e${n}`, `${stretch}e${n}`][player.time];
  }

  return {
    inPanels: true,
    adopt(changed, fresh) {
      const { factors, moves, waits } = pad.given;
      const acting = moves.map(({ factor }) => factors.indexOf(factor));
      player.adopt({ factors, acting, waits }, fresh || columns.isAmong(changed), changed);
      frame(fresh);
    },
    settle: () => frame(false),
    destroy: () => player.destroy(),
    draw(surface) {
      const matrix = player.atEnd ? columns.matrix() : afterMoves(pad.given.moves, player.time);
      // The columns may be dragged anywhere, so they take the whole width.
      const width = showsColumns() ? 0 : Math.round(surface.width * BEFORE_SHARE);
      aim(surface, width).paint((part) => part.grid());
      surface.ellipse(IDENTITY, "blue", { width: 1, dash: [4, 4] });
      if (showsColumns()) columns.draw(surface, matrix, 2);
      drawImage(surface, matrix, "orange", [0, 1].map(nameOf));
      if (width) {
        new Panel(surface, 0, surface.height, { width, reach: [1.2, 1.2] }).paint(drawBefore);
      }
      player.show();
      if (pad.given.symmetric && columns.isAhead()) {
        reshapeQuadric(axes().map(({ value }) => value));
      }
    },
    handles: () => (showsColumns() ? columns.handles() : []),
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
