import { numeral, pair } from "../../components/notation.js";
import { apply, cross, dot, norm, ORIGIN, times } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { DIRECTION_COLOURS } from "../../components/pad/surface.js";

// In degrees. A snapped angle is stored to six decimals.
const KEY_STEP = 2, PULL = 3, SNAPPED = 1e-5;

const degreesOf = ([x, y]) => Math.atan2(y, x) * 180 / Math.PI;
const pointingAt = (angle) =>
  [Math.cos, Math.sin].map((part) => +part(angle * Math.PI / 180).toFixed(14));
/** The shortest turn from one angle to another, where `whole` is a turn that changes nothing. */
const turnBetween = (from, to, whole) => to - from - whole * Math.round((to - from) / whole);

export default padWith((pad) => {
  /** The angles that x has swept, not wrapped, so that half a turn has tried every line. */
  let swept;
  const forget = () =>
    swept = { now: pad.values.angle, low: pad.values.angle, high: pad.values.angle };
  const isOver = () => pad.values.found === "all";
  pad.tool(
    "show_lines",
    () => pad.bridge.change("found", "all"),
    () => ({ disabled: isOver() || pad.given.secret }),
  );
  pad.tool("again", () => {
    pad.bridge.change("found", "");
    pad.bridge.change("angle", 20);
    forget();
  }, () => ({ disabled: !pad.values.found }));

  const imageOf = (x) => apply(pad.given.matrix, x);
  const turnsToLines = (angle) =>
    pad.given.lines.map(({ direction }) => turnBetween(angle, degreesOf(direction), 180));
  const lineUnderX = () =>
    turnsToLines(pad.values.angle).findIndex((turn) => Math.abs(turn) < SNAPPED);
  const isFound = (index) =>
    isOver() || pad.values.found === String(index + 1) || index === lineUnderX();
  const foundCount = () => pad.given.lines.filter((_, index) => isFound(index)).length;
  const shortest = (turns) => turns.sort((a, b) => Math.abs(a) - Math.abs(b))[0];
  const dial = () => pad.surface.reach[0] * 0.8;

  function turnTo(angle) {
    swept.now += turnBetween(swept.now, angle, 360);
    swept.low = Math.min(swept.low, swept.now);
    swept.high = Math.max(swept.high, swept.now);
    pad.bridge.change("angle", +((angle % 360 + 360) % 360).toFixed(6));
    const count = pad.given.lines.length, index = lineUnderX();
    if (count ? foundCount() === count : swept.high - swept.low >= 180) {
      pad.bridge.change("found", "all");
    } else if (index >= 0) pad.bridge.change("found", String(index + 1));
  }

  function move(point) {
    const angle = degreesOf(point), turn = shortest(turnsToLines(angle));
    turnTo(Math.abs(turn) < PULL ? angle + turn : Math.round(angle));
  }

  /** A key stops at any eigenline that it would otherwise jump. */
  function step(by) {
    const { angle } = pad.values, stride = by * KEY_STEP;
    const turn = shortest(turnsToLines(angle).filter((turn) => turn * Math.sign(by) > SNAPPED));
    turnTo(Math.abs(turn) <= Math.abs(stride) + 0.5 ? angle + turn : Math.round(angle + stride));
  }

  function verdict(x, image) {
    const { uniform, lines } = pad.given, index = lineUnderX();
    if (uniform) return [pad.say("found", { value: uniform }), "green"];
    if (index >= 0) {
      return [pad.say("found", { value: lines[index].text }), DIRECTION_COLOURS[index]];
    }
    const turn = Math.abs(degreesOf([dot(x, image), cross(x, image)]));
    return [pad.say("turned", { angle: numeral(Math.min(turn, 179.9), 1) })];
  }

  function progress() {
    const count = pad.given.lines.length, found = foundCount();
    if (found) return [pad.say("count", { found, count })];
    return isOver() && [pad.given.uniform ? pad.words.every_line : pad.words.no_line];
  }

  let matrixSeen;
  return {
    adopt(_, fresh) {
      if (fresh || matrixSeen !== String(pad.given.matrix)) forget();
      matrixSeen = String(pad.given.matrix);
      const lengths = Array.from({ length: 60 }, (_, i) => norm(imageOf(pointingAt(3 * i))));
      pad.frameOrigin(Math.max(1.7, ...lengths) * 1.05, true);
    },
    draw(surface) {
      const x = pointingAt(pad.values.angle), { lines } = pad.given;
      const tried = Array.from(
        { length: Math.min(Math.round(swept.high - swept.low), 360) + 1 },
        (_, index) => pointingAt(swept.low + index),
      );
      surface.ellipse([[dial(), 0], [0, dial()]], "gray", { width: 1, dash: [2, 6] });
      surface.paths([tried], "blue", { alpha: 0.5 });
      surface.paths([tried.map(imageOf)], "orange", { alpha: 0.5 });
      if (lineUnderX() < 0) surface.line(ORIGIN, x, "blue", { width: 1.5, dash: [5, 5] });
      lines.forEach(({ direction, text }, index) => {
        if (!isFound(index)) return;
        const label = `λ${"₁₂"[index]} = ${text}`, colour = DIRECTION_COLOURS[index];
        const along = direction[0] * direction[1] < 0 ? 0.55 : -0.55; // away from the readout
        surface.line(ORIGIN, direction, colour, { width: 12, alpha: 0.15 });
        surface.line(ORIGIN, direction, colour, { label, width: 2.5, along, side: 1.6 });
      });
      surface.vector(imageOf(x), "orange", { label: "Ax", width: 5.5 });
      surface.arrow(ORIGIN, x, "blue");
      surface.label(x, "x", "blue", [0.7 * x[1], -0.7 * x[0]]);
    },
    handles() {
      const { angle } = pad.values, at = times(pointingAt(angle), dial());
      const text = `${numeral(angle, 1)}°`;
      return [{ id: "x", name: pad.words.vector, text, at, colour: "blue", move, step }];
    },
    readout() {
      const line = pad.given.lines[lineUnderX()], x = pointingAt(pad.values.angle);
      const image = line ? times(x, line.value) : imageOf(x);
      return [
        [`x = ${pair(x)}`, "blue"],
        [`Ax = ${pair(image)}`, "orange"],
        verdict(x, image),
        progress(),
      ];
    },
  };
});
