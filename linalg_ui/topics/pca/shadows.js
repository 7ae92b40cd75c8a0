// A line turned through the mean, with the points' shadows on it.
import { numeral, percentage } from "../../components/notation.js";
import { dot, minus, norm, plus, times } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";

const DEGREE = Math.PI / 180, KEY_DEGREES = 2, SHIFT_DEGREES = 10, SNAP_DEGREES = 3;
// In radii of the cloud: where the handle sits, and the view, with room for readout and bar.
const HANDLE_AT = 1.13, ROOM = [1.25, 1.65];

const heading = (degrees) => [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)];

export default padWith((pad) => {
  let end = 1; // the end of the line that has the handle

  function angle() {
    const chosen = pad.values.angle;
    if (chosen === "pc1") return pad.given.best;
    return chosen === "" ? pad.given.start : Number(chosen);
  }

  const along = () => times(heading(angle()), end);
  const handle = () => plus(pad.given.mean, times(along(), HANDLE_AT * pad.given.radius));

  /** The variance along the line and across it. */
  function parts() {
    const [first, second] = pad.given.variances;
    const [cos, sin] = heading(angle() - pad.given.best).map((value) => +(value ** 2).toFixed(20));
    return [first * cos + second * sin, first * sin + second * cos];
  }

  function turnTo(degrees, snapWithin) {
    const offBest = Math.asin(Math.abs(heading(degrees - pad.given.best)[1])) / DEGREE;
    const snaps = !pad.given.isRound && offBest <= snapWithin;
    pad.bridge.change("angle", snaps ? "pc1" : String((Math.round(degrees) + 360) % 180));
    end = Math.sign(dot(heading(angle()), heading(degrees)));
  }

  const degreesOf = ([x, y]) => Math.atan2(y, x) / DEGREE;

  function pointAt(point) {
    const arm = minus(point, pad.given.mean);
    if (norm(arm)) turnTo(degreesOf(arm), SNAP_DEGREES);
  }

  /** Up and Left turn anticlockwise wherever the handle is, so that one key goes all round. */
  function nudge(point) {
    const [right, up] = minus(point, handle()), steps = (up - right) / pad.handles.fineSteps[0];
    const stride = Math.abs(steps) > 5 ? SHIFT_DEGREES : KEY_DEGREES;
    turnTo(degreesOf(along()) + Math.sign(steps) * stride, 0.6 * stride);
  }

  pad.surface.canvas.onpointerdown = (down) => {
    if (down.pointerType === "touch") return; // a finger beside the handle scrolls the page
    pad.follow(down, pointAt);
    if (pad.dragging) pointAt(pad.pointAt(down));
    pad.redraw();
  };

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
    adopt(_, fresh) {
      if (fresh) end = 1;
      pad.surface.centre = pad.given.mean;
      pad.surface.reach = times(ROOM, pad.given.radius);
    },
    draw(surface) {
      const { points, mean, uncentred } = pad.given, direction = along();
      const few = points.length <= 60, isBest = pad.values.angle === "pc1";
      const shadows = points.map((point) =>
        plus(mean, times(direction, dot(minus(point, mean), direction)))
      );
      if (uncentred) {
        surface.line(...uncentred, "gray", { label: pad.words.uncentred, dash: [3, 5] });
      }
      surface.line(mean, direction, isBest ? "green" : "gray", { width: isBest ? 3 : 2 });
      surface.paths(shadows.map((shadow, i) => [shadow, points[i]]), "orange", {
        width: few ? 2 : 1,
        alpha: few ? 1 : 0.4,
      });
      surface.dots(points, "blue", few ? 6 : 3, few ? 1 : 0.7);
      surface.dots(shadows, "green", few ? 4.5 : 2.5, few ? 1 : 0.7);
      surface.dots([mean], "ink", 3.5);
      drawBar(surface);
    },
    handles: () => [{
      id: "line",
      name: pad.words.line,
      at: handle(),
      colour: "green",
      move: (point) => (pad.dragging ? pointAt(point) : nudge(point)),
    }],
    readout() {
      const [kept, lost] = parts(), share = percentage(kept / (kept + lost));
      const degrees = [`${numeral(Math.round(10 * (angle() + 180)) % 1800 / 10, 1)}°`];
      if (pad.given.isRound) return [degrees, [pad.say("every_line", { share })]];
      const isBest = pad.values.angle === "pc1";
      return [
        degrees,
        isBest ? [pad.say("best", { share }), "green"] : [pad.say("keeps", { share })],
      ];
    },
  };
});
