import { numeral, pair, subscript } from "../../components/notation.js";
import {
  apply,
  cross,
  dot,
  IDENTITY,
  norm,
  ORIGIN,
  powerIterates,
  times,
} from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { Stepper } from "../../components/pad/stepper.js";
import { DIRECTION_COLOURS } from "../../components/pad/surface.js";

const TRAIL = 12;

export default padWith((pad) => {
  const stepper = new Stepper(pad);

  // Python's iterates are free of the rounding that would make a missed eigenvalue creep back in.
  const iterates = () =>
    pad.bridge.isAhead("start")
      ? powerIterates(pad.given.matrix, pad.values.start, stepper.time)
      : pad.given.iterates.slice(0, stepper.time + 1);

  // Only its direction matters, so a start that is out of view is shown on the way to it.
  function shownStart() {
    const { start } = pad.values, size = Math.max(...start.map(Math.abs));
    return size > 1.45 || size < 0.05 ? times(start, 1.3 / size) : start;
  }

  function moveStart(point, pull) {
    const near = pad.given.lines.find(({ direction, tidy }) =>
      tidy && Math.abs(cross(direction, point)) < pull / 2
    );
    if (near) {
      const multiple = +(dot(near.tidy, point) / dot(near.tidy, near.tidy)).toPrecision(2);
      point = near.tidy.map((entry) => +(entry * multiple).toPrecision(12));
    }
    if (norm(point) > 0.05) pad.bridge.change("start", point);
  }

  return {
    adopt(changed, fresh) {
      stepper.adopt(changed, fresh);
      pad.frameOrigin(1.3, true);
    },
    destroy: () => stepper.halt(),
    draw(surface) {
      surface.ellipse(IDENTITY, "gray", { width: 1.5 });
      pad.given.lines.forEach(({ direction, text }, index) => {
        const style = { label: `λ = ${text}`, width: 2.5, dash: index ? [10, 6] : [] };
        surface.line(ORIGIN, direction, DIRECTION_COLOURS[index], style);
      });
      const shown = iterates(), k = shown.length - 1;
      surface.dots(shown.slice(1), "orange", 4, 0.6);
      for (const x of shown.slice(Math.max(1, k - TRAIL), k)) {
        surface.arrow(ORIGIN, x, "orange", { width: 1.5, alpha: 0.45 });
      }
      surface.paths([[ORIGIN, shownStart()]], "blue", { width: 1.5, dash: [4, 4] });
      surface.arrow(ORIGIN, shown[0], "blue");
      surface.label(shownStart(), "x₀", "blue", [0, -1]);
      if (k) surface.arrow(ORIGIN, shown[k], "orange", { label: `x${subscript(k)}`, width: 4.5 });
      stepper.show();
    },
    handles: () => [{
      id: "start",
      name: pad.words.start,
      at: shownStart(),
      colour: "blue",
      move: moveStart,
    }],
    readout() {
      const shown = iterates(), k = shown.length - 1, x = shown[k];
      const image = apply(pad.given.matrix, x), [estimate] = apply([x], image);
      return [
        [`x${subscript(k)} = ${pair(x, 3)}`, k ? "orange" : "blue"],
        [pad.say("estimate", { value: numeral(estimate, 4) })],
        !norm(image) && [`Ax${subscript(k)} = 0`],
      ];
    },
  };
});
