// Lines to place before the answer is shown. The truth is sent only afterwards.
import { frameCloud } from "./cloud.js";
import { IDENTITY, minus, norm, ORIGIN, transpose, unit } from "./maths.js";
import { padWith } from "./pad.js";
import { DIRECTION_COLOURS } from "./surface.js";

export default padWith((pad) => {
  const ends = () => pad.values.sketch?.slice(0, pad.given.handles) ?? [];

  function move(index, point) {
    const { pivot } = pad.given, { sketch } = pad.values;
    const makesALine = pivot ? norm(minus(point, pivot)) : point[0] !== sketch[1 - index][0];
    if (makesALine) pad.bridge.change("sketch", sketch.with(index, point));
  }

  return {
    adopt() {
      const { points, columns, pivot } = pad.given;
      // A line about a pivot is judged by its angle, and a free one by its vertical gaps.
      pad.surface.equalAxes = Boolean(pivot);
      const reach = columns ? 1.2 * Math.max(...columns.flat().map(Math.abs)) || 2 : 1.3;
      if (points) frameCloud(pad.surface, points);
      else pad.frameOrigin(reach, true);
    },
    draw(surface) {
      const { pivot, points, columns, start, truth = [] } = pad.given;
      if (points) surface.dots(points, "blue", points.length > 60 ? 3 : 6);
      else surface.ellipse(IDENTITY, "gray", { width: 1.5, dash: [4, 4] });
      if (columns) {
        surface.movedGrid(transpose(columns));
        columns.forEach((column, i) =>
          surface.arrow(ORIGIN, column, "orange", { label: `Ae${"₁₂"[i]}` })
        );
      }
      if (start) surface.arrow(ORIGIN, unit(start), "blue", { label: "x₀" });
      truth.forEach(([through, direction], i) =>
        surface.line(through, direction, DIRECTION_COLOURS[i], { width: 3 })
      );
      const lines = pivot ? ends().map((end) => [pivot, end]) : ends().length ? [ends()] : [];
      pad.drawGuess(lines.map(([from, to]) => [from, minus(to, from)]));
    },
    handles: () =>
      ends().map((at, index) => ({
        id: `guess${index + 1}`,
        name: pad.say("guess_handle", { index: index + 1 }),
        at,
        colour: "yellow",
        move: (point) => move(index, point),
      })),
    readout: () => [ends().length && [pad.words.place_guess, "yellow"]],
  };
});
