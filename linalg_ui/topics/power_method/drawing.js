import { numeral, pair, subscript } from "../../components/notation.js";
import {
  apply,
  IDENTITY,
  norm,
  ORIGIN,
  powerIterates,
  times,
  unit,
} from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { Stepper } from "../../components/pad/stepper.js";
import { drawEigenlines, lineAt, startHandle } from "./start.js";

const TRAIL = 12;

export default padWith((pad) => {
  const stepper = new Stepper(pad);

  // Python's iterates are free of the rounding that would make a missed eigenvalue creep back in.
  function iterates() {
    if (!pad.bridge.isAhead("start")) return pad.given.iterates.slice(0, stepper.time + 1);
    const { start } = pad.values, line = lineAt(pad, start);
    if (!line) return powerIterates(pad.given.matrix, start, stepper.time);
    const length = line.value ? stepper.time + 1 : 1;
    return Array.from({ length }, (_, k) => times(unit(start), Math.sign(line.value) ** k));
  }

  // Only its direction matters, so a start that is out of view is shown on the way to it.
  function shownStart() {
    const { start } = pad.values, size = Math.max(...start.map(Math.abs));
    return size > 1.45 || size < 0.05 ? times(start, 1.3 / size) : start;
  }

  return {
    adopt(changed, fresh) {
      stepper.adopt(changed, fresh);
      pad.frameOrigin(1.3, true);
    },
    destroy: () => stepper.halt(),
    draw(surface) {
      surface.ellipse(IDENTITY, "gray", { width: 1.5 });
      drawEigenlines(pad, 2.5);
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
    handles: () => [startHandle(pad, shownStart())],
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
