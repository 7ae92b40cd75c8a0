// @ts-check
// The power method where there is no circle to draw on: one bar for each entry of the iterate.
import { numeral, subscript } from "../../components/notation.js";
import { padWith } from "../../components/pad/pad.js";
import { Stepper } from "../../components/pad/stepper.js";

/** @import { Pad } from "../../components/pad/pad.js" */
/** @import { Surface } from "../../components/pad/surface.js" */

const HALF_BAR = 0.36, LABEL_PIXELS = 56;

export default padWith((/** @type {Pad} */ pad) => {
  const stepper = new Stepper(pad);
  /** @param {number} entry @param {number} index */
  const bar = (entry, index) => [[index + 1 - HALF_BAR, 0], [index + 1 + HALF_BAR, entry]];

  return {
    /** @param {string[]} changed @param {boolean} fresh */
    adopt(changed, fresh) {
      stepper.adopt(changed, fresh);
      const size = pad.given.iterates[0].length;
      const [left, right] = [0.5 - 0.1 * size, size + 0.6]; // with room for the axis's numbers
      Object.assign(pad.surface, {
        equalAxes: false,
        xCounts: true,
        centre: [(left + right) / 2, 0],
        reach: [(right - left) / 2, 1.25],
      });
    },
    destroy: () => stepper.halt(),
    /** @param {Surface} surface */
    draw(surface) {
      /** @type {number[]} */
      const x = pad.given.iterates[stepper.time];
      const colour = stepper.time ? "orange" : "blue";
      surface.boxes(x.map(bar), colour, 0.85);
      if (surface.scales[0] > LABEL_PIXELS * surface.zoom) {
        x.forEach((entry, index) =>
          surface.label([index + 1, entry], numeral(entry, 3), colour, [0, entry < 0 ? -0.6 : 0.6])
        );
      }
      stepper.show();
    },
    handles: () => [],
    readout: () => [
      [
        pad.say("entries", { name: `x${subscript(stepper.time)}` }),
        stepper.time ? "orange" : "blue",
      ],
      [pad.say("estimate", { value: pad.given.estimates[stepper.time] })],
    ],
  };
});
