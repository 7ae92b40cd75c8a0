import { numeral, pair } from "../../components/notation.js";
import { draggableColumns } from "../../components/pad/columns.js";
import {
  afterMoves,
  apply,
  cross,
  dot,
  eigenlines,
  IDENTITY,
  norm,
  ORIGIN,
  snap,
  times,
  unit,
} from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { Player } from "../../components/pad/player.js";
import { DIRECTION_COLOURS } from "../../components/pad/surface.js";

// A snapped x is stored to eight digits, so it lies this close to its line.
const ON_LINE = 1e-7;
// Zooming out to an Ax that is longer than x by more than this would undo every drag of x.
const LONGEST_IMAGE = 8;

export default padWith((pad) => {
  const columns = draggableColumns(pad);
  const movesX = () => pad.values.drag === "x";
  for (const mode of ["x", "columns"]) {
    const choose = () => {
      pad.bridge.change("drag", mode);
      player.seek(player.length);
    };
    pad.tool(`drag_${mode}`, choose, () => ({ pressed: pad.values.drag === mode }));
  }
  const player = new Player(pad, { seconds: 2 });

  const lines = () =>
    columns.isAhead()
      ? eigenlines(columns.matrix()).map((line) => ({ ...line, text: numeral(line.value) }))
      : pad.given.lines;
  const drawn = () => player.atEnd ? columns.matrix() : afterMoves(pad.given.moves, player.time);

  function moveX(point, pull) {
    const distance = ({ direction }) => Math.abs(cross(direction, point));
    const [near] = lines().filter((line) => distance(line) < pull).sort((a, b) =>
      distance(a) - distance(b)
    );
    if (near) {
      // Its longer coordinate stays on the grid, so a tidy line gives a tidy vector.
      const { direction } = near, long = Math.abs(direction[0]) > Math.abs(direction[1]) ? 0 : 1;
      const reach = snap(direction[long] * dot(direction, point), pad.handles.fineSteps[long]);
      point = times(direction, reach / direction[long]).map((value) => +value.toPrecision(8));
    }
    pad.bridge.change("x", point);
  }

  function verdict() {
    const { x } = pad.values, image = apply(columns.matrix(), x);
    if (!norm(x)) return [pad.words.zero];
    if (pad.given.uniform) return [pad.say("found", { value: pad.given.uniform }), "green"];
    const index = lines().findIndex(({ direction }) =>
      Math.abs(cross(direction, unit(x))) < ON_LINE
    );
    if (index >= 0) {
      return [pad.say("found", { value: lines()[index].text }), DIRECTION_COLOURS[index]];
    }
    const turn = Math.abs(Math.atan2(cross(x, image), dot(x, image))) * 180 / Math.PI;
    return [pad.say("turned", { angle: numeral(Math.min(turn, 179.9), 1) })];
  }

  function frame(force) {
    const { x } = pad.values, image = apply(columns.matrix(), x);
    const size = Math.max(...columns.matrix().map(norm));
    const vectors = !movesX() ? [] : norm(image) > LONGEST_IMAGE * norm(x) ? x : [...x, ...image];
    const least = movesX() || size > 0.1 ? 2 : 0; // tiny columns must still be grabbed one by one
    pad.frameOrigin(Math.max(size * 1.2, least, ...vectors.map(Math.abs)) || 2, force);
  }

  return {
    adopt(changed, fresh) {
      player.load(pad.given.moves.length, fresh || columns.isAmong(changed));
      frame(fresh);
    },
    settle: () => frame(false),
    destroy: () => player.halt(),
    draw(surface) {
      const matrix = drawn();
      surface.movedGrid(matrix);
      surface.ellipse(IDENTITY, "blue", { width: 1.5, dash: [4, 4] });
      surface.ellipse(matrix, "orange", { width: 2, fill: 0.07 });
      lines().forEach(({ direction, text }, index) => {
        const style = {
          label: `λ${"₁₂"[index]} = ${text}`,
          width: 2.5,
          dash: index ? [10, 6] : [],
        };
        surface.line(ORIGIN, direction, DIRECTION_COLOURS[index], style);
      });
      if (movesX()) {
        const label = player.atEnd && "Ax";
        surface.vector(apply(matrix, pad.values.x), "orange", { label, width: 5.5 });
        surface.vector(pad.values.x, "blue", { label: "x" });
      } else columns.draw(surface, matrix);
      player.show();
    },
    handles() {
      if (movesX()) {
        return [{ id: "x", name: pad.words.vector, at: pad.values.x, colour: "blue", move: moveX }];
      }
      return player.atEnd ? columns.handles() : [];
    },
    readout() {
      if (!player.atEnd) return [[pad.words[pad.given.moves[Math.floor(player.time)].kind]]];
      if (!movesX()) return columns.readout();
      const { x } = pad.values, [said, colour] = verdict();
      const vanishes = colour && lines()[DIRECTION_COLOURS.indexOf(colour)]?.value === 0;
      const image = vanishes ? ORIGIN : apply(columns.matrix(), x);
      return [[`x = ${pair(x)}`, "blue"], [`Ax = ${pair(image)}`, "orange"], [said, colour]];
    },
  };
});
