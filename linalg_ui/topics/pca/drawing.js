import { pair, percentage } from "../../components/notation.js";
import { CloudEditor } from "../../components/pad/cloud.js";
import {
  ORIGIN,
  plus,
  principalAxes,
  sumsOfProducts,
  symmetricAxes,
  times,
  transpose,
} from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { DIRECTION_COLOURS } from "../../components/pad/surface.js";

const ELLIPSE_DEVIATIONS = 2;

export default padWith((pad) => {
  const cloud = new CloudEditor(pad);
  let fit = null;

  function drawFit(surface) {
    const { mean, scale, axes } = fit;
    // Standardised axes are drawn in the cloud's own units.
    const inUnits = (vector) => vector.map((entry, i) => entry * scale[i]);
    const radii = axes.map(({ direction, value }) => times(inUnits(direction), Math.sqrt(value)));
    surface.ellipse(transpose(radii.map((radius) => times(radius, ELLIPSE_DEVIATIONS))), "gray", {
      centre: mean,
      fill: 0.07,
      width: 1.5,
    });
    axes.forEach(({ direction, value }, index) => {
      if (!value) return;
      const colour = DIRECTION_COLOURS[index];
      surface.line(mean, inUnits(direction), colour, {
        label: `PC${index + 1}`,
        width: 1.5,
        dash: index ? [10, 6] : [],
      });
      surface.arrow(mean, plus(mean, radii[index]), colour);
    });
  }

  return {
    adopt: (changed, fresh) => cloud.adopt(changed, fresh),
    settle: () => cloud.settle(),
    draw(surface) {
      fit = cloud.points.length
        ? principalAxes(cloud.points, pad.given.standardize, pad.given.ddof)
        : null;
      cloud.draw(surface);
      if (fit?.axes[0].value) drawFit(surface);
      if (fit && pad.given.uncentred) {
        const [{ direction }] = symmetricAxes(sumsOfProducts(cloud.points));
        surface.line(ORIGIN, direction, "orange", { label: pad.words.uncentred, dash: [3, 5] });
      }
      if (fit) surface.dots([fit.mean], "ink", 4);
    },
    handles: () => cloud.handles(),
    readout() {
      const [first, second] = fit?.axes ?? [];
      const mean = fit?.mean.map((value, i) =>
        Math.abs(value) < 1e-12 * Math.abs(cloud.points[0][i]) ? 0 : value
      );
      return [
        cloud.readout(),
        fit && [pad.say("mean", { point: pair(mean) })],
        first?.value && [`PC1 ${percentage(first.value / (first.value + second.value))}`, "green"],
      ];
    },
  };
});
