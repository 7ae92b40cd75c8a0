// The rows of A drop perpendiculars onto a line that the hand turns. See rows.py.
import { numeral, pair } from "../../components/notation.js";
import { dot, minus, norm, ORIGIN, plus, times, unit } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { distanceToFeet, heading, turnBetween } from "./line.js";

const SNAP_DEGREES = 3, CORNER_PIXELS = 9, MOST_NAMED = 6;

export default padWith((pad) => {
  // The angle of the hand, so that the handle stays on its own end of the line when it snaps.
  let hand, radius;

  function angle() {
    const { best, start } = pad.given, { angle } = pad.values;
    if (angle !== "v1") return angle === "" ? start : +angle;
    return hand === undefined ? best : hand + turnBetween(hand, best);
  }

  function turnFromBest() {
    const turn = turnBetween(pad.given.best, angle());
    return Math.abs(turn) < pad.given.near ? 0 : turn;
  }

  const isFound = () => !pad.given.isTie && turnFromBest() === 0;
  const lineColour = () => (isFound() ? "green" : "ink");
  const grip = () => times(heading(angle()), 1.17 * radius);

  function turnTo(degrees, pull) {
    hand = (Math.round(degrees) + 360) % 360;
    const snaps = !pad.given.isTie && Math.abs(turnBetween(hand, pad.given.best)) <= pull;
    pad.bridge.change("angle", snaps ? "v1" : String(hand));
  }

  /** An arrow key turns by a degree, or by ten with Shift: left and up are anticlockwise. */
  function nudge(point) {
    const [right, up] = minus(point, grip()),
      isLong = norm([right, up]) > 5 * pad.handles.fineSteps[0];
    const from = isFound() ? angle() : Math.round(angle());
    turnTo(from + Math.sign(up - right) * (isLong ? 10 : 1), 0.5);
  }

  function drawRightAngle(surface, row, foot, along) {
    if (surface.pixelsBetween(row, foot) < 2 * CORNER_PIXELS) return;
    const size = CORNER_PIXELS / surface.scales[0], up = times(unit(minus(row, foot)), size);
    const aside = plus(foot, times(along, dot(foot, along) > 0 ? -size : size));
    surface.paths([[aside, plus(aside, up), plus(foot, up)]], "orange", { width: 1.2 });
  }

  return {
    adopt() {
      radius = Math.max(...pad.given.rows.map(norm)) || 1;
      pad.surface.reach = [1.4 * radius, 1.4 * radius];
    },
    draw(surface) {
      const { rows } = pad.given, along = heading(angle()), isFew = rows.length <= MOST_NAMED;
      const feet = rows.map((row) => times(along, dot(row, along)));
      const label = isFound() && pad.words.line_of_v1;
      surface.line(ORIGIN, along, lineColour(), {
        width: isFound() ? 3.5 : 2,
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
    handles: () => [{
      id: "line",
      name: pad.words.line,
      at: grip(),
      colour: lineColour(),
      move(point) {
        if (pad.dragging) turnTo(Math.atan2(point[1], point[0]) * 180 / Math.PI, SNAP_DEGREES);
        else nudge(point);
      },
    }],
    readout() {
      const { sigmas, best, isTie, rows, count } = pad.given;
      const distance = `‖A − B‖ = ${numeral(distanceToFeet(sigmas, turnFromBest()), 3)}`;
      const v1 = heading(best).map((entry) => (Math.abs(entry) < 1e-15 ? 0 : entry));
      return [
        [isFound() ? `${distance} = σ₂` : distance, "orange"],
        isFound() && [pad.say("nearest", { vector: pair(v1) }), "green"],
        isTie && [pad.words.tie],
        rows.length < count && [pad.say("drawn", { drawn: rows.length, count }), "gray"],
      ];
    },
  };
});
