// The rows of A drop perpendiculars onto a line that the hand turns. See rows.py.
import { numeral, pair } from "../../components/notation.js";
import { dot, minus, norm, ORIGIN, plus, times, unit } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { heading, TurningLine } from "../../components/pad/turning_line.js";
import { distanceToFeet } from "./line.js";

const CORNER_PIXELS = 9, MOST_NAMED = 6;

export default padWith((pad) => {
  const line = new TurningLine(pad);
  const lineColour = () => (line.isFound ? "green" : "ink");

  function drawRightAngle(surface, row, foot, along) {
    if (surface.pixelsBetween(row, foot) < 2 * CORNER_PIXELS) return;
    const size = CORNER_PIXELS / surface.scales[0], up = times(unit(minus(row, foot)), size);
    const aside = plus(foot, times(along, dot(foot, along) > 0 ? -size : size));
    surface.paths([[aside, plus(aside, up), plus(foot, up)]], "orange", { width: 1.2 });
  }

  return {
    adopt() {
      const radius = Math.max(...pad.given.rows.map(norm)) || 1;
      line.arm = 1.17 * radius;
      pad.surface.reach = [1.4 * radius, 1.4 * radius];
    },
    draw(surface) {
      const { rows } = pad.given, along = heading(line.angle), isFew = rows.length <= MOST_NAMED;
      const feet = rows.map((row) => times(along, dot(row, along)));
      const label = line.isFound && pad.words.line_of_v1;
      surface.line(ORIGIN, along, lineColour(), {
        width: line.isFound ? 3.5 : 2,
        label,
        along: -0.75,
      });
      surface.paths(rows.map((row, i) => [row, feet[i]]), "orange", { width: isFew ? 3 : 1 });
      surface.dots(feet, lineColour(), isFew ? 5 : 2);
      surface.dots(rows, "blue", isFew ? 7 : 3);
      if (!isFew) return;
      rows.forEach((row, i) => {
        drawRightAngle(surface, row, feet[i], along);
        const isOnLine = surface.pixelsBetween(row, feet[i]) < 1;
        const away = isOnLine ? [-along[1], along[0]] : unit(minus(row, feet[i]));
        surface.label(row, pad.say("row", { index: i + 1 }), "blue", times(away, 0.85));
      });
    },
    handles: () => [line.handle(lineColour())],
    readout() {
      const { sigmas, rows, count } = pad.given, { best, isTie } = pad.given.line;
      const distance = `‖A − B‖ = ${numeral(distanceToFeet(sigmas, line.turnFromBest), 3)}`;
      const v1 = heading(best).map((entry) => (Math.abs(entry) < 1e-15 ? 0 : entry));
      return [
        [line.isFound ? `${distance} = σ₂` : distance, "orange"],
        line.isFound && [pad.say("nearest", { vector: pair(v1) }), "green"],
        isTie && [pad.words.tie],
        rows.length < count && [pad.say("drawn", { drawn: rows.length, count }), "gray"],
      ];
    },
  };
});
