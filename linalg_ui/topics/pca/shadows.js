// A line turned through the mean, with the points' shadows on it.
import { numeral, percentage } from "../../components/notation.js";
import { dot, minus, plus, times } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { heading, TurningLine } from "../../components/pad/turning_line.js";

// In radii of the cloud: where the handle sits, and the view, with room for readout and bar.
const HANDLE_AT = 1.13, ROOM = [1.25, 1.65];

export default padWith((pad) => {
  const line = new TurningLine(pad);

  /** The variance along the line and across it. */
  function parts() {
    const [first, second] = pad.given.variances;
    const [cos, sin] = heading(line.turnFromBest).map((value) => +(value ** 2).toFixed(20));
    return [first * cos + second * sin, first * sin + second * cos];
  }

  function drawBar(surface) {
    const { width, height, zoom } = surface, [kept, lost] = parts();
    const margin = 14 * zoom, top = height - 34 * zoom, bottom = height - margin;
    const at = (share, y) => surface.toPlane([margin + share * (width - 2 * margin), y]);
    const share = kept / (kept + lost);
    const backing = [[0, top - 34 * zoom], [width, height]];
    surface.boxes([backing.map((corner) => surface.toPlane(corner))], "paper", 1);
    surface.boxes([[at(0, top), at(share, bottom)]], "green", 0.9);
    surface.boxes([[at(share, top), at(1, bottom)]], "orange", 0.9);
    const above = top - 15 * zoom;
    surface.label(at(0, above), pad.say("kept", { value: numeral(kept) }), "green", [0.7, 0]);
    surface.label(at(1, above), pad.say("lost", { value: numeral(lost) }), "orange", [-0.7, 0]);
  }

  return {
    adopt() {
      line.arm = HANDLE_AT * pad.given.radius;
      line.pivot = pad.surface.centre = pad.given.mean;
      pad.surface.reach = times(ROOM, pad.given.radius);
    },
    draw(surface) {
      const { points, mean, uncentred } = pad.given, direction = heading(line.angle);
      const few = points.length <= 60, { isFound } = line;
      const shadows = points.map((point) =>
        plus(mean, times(direction, dot(minus(point, mean), direction)))
      );
      if (uncentred) {
        surface.line(...uncentred, "gray", { label: pad.words.uncentred, dash: [3, 5] });
      }
      surface.line(mean, direction, isFound ? "green" : "gray", { width: isFound ? 3 : 2 });
      surface.paths(shadows.map((shadow, i) => [shadow, points[i]]), "orange", {
        width: few ? 2 : 1,
        alpha: few ? 1 : 0.4,
      });
      surface.dots(points, "blue", few ? 6 : 3, few ? 1 : 0.7);
      surface.dots(shadows, "green", few ? 4.5 : 2.5, few ? 1 : 0.7);
      surface.dots([mean], "ink", 3.5);
      drawBar(surface);
    },
    handles: () => [line.handle("green")],
    readout() {
      const [kept, lost] = parts(), share = percentage(kept / (kept + lost));
      const degrees = [`${numeral(Math.round(10 * (line.angle + 180)) % 1800 / 10, 1)}°`];
      if (pad.given.line.isTie) return [degrees, [pad.say("every_line", { share })]];
      return [
        degrees,
        line.isFound ? [pad.say("best", { share }), "green"] : [pad.say("keeps", { share })],
      ];
    },
  };
});
