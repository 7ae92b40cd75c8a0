import { typeset } from "../../components/notation.js";
import { cross, norm, ORIGIN, scaled, times, transpose, unit } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { DIRECTION_COLOURS, Panel } from "../../components/pad/surface.js";
import { clamped, drawSquares, squareUnder, UNIT_SQUARE, viewAround } from "./panels.js";

// Up to this power of ten, the numbers on the axes are written out.
const PLAIN_EXPONENT = 5, TRACK_PIXELS = 64, READOUT_PIXELS = 44;

export default padWith((pad) => {
  const last = () => pad.given.first + pad.given.frames.length - 1;
  // A key may have gone past the powers that Python has sent so far.
  const k = () => clamped(pad.values.power, pad.given.first, last());
  const from = () => Math.max(pad.values.power, pad.given.least);
  const frame = () => pad.given.frames[k() - pad.given.first];
  const isPlane = () => frame().matrix.length === 2;
  const exponent = () => frame().exponent > PLAIN_EXPONENT ? frame().exponent : 0;
  const drawn = (power) => scaled(power.matrix, 10 ** Math.min(power.exponent - exponent(), 9));
  const border = () => pad.surface.height - TRACK_PIXELS * pad.surface.zoom;
  const slideTo = (value) => pad.bridge.change("power", value);

  const track = () =>
    new Panel(pad.surface, border(), pad.surface.height, {
      equalAxes: false,
      centre: [(pad.given.first + last()) / 2, -0.25],
      reach: [(last() - pad.given.first) * 0.57, 1],
    });

  function drawTrack(panel) {
    const { first, frames } = pad.given, stops = frames.map((_, index) => [first + index, 0]);
    panel.boxes([panel.corners], "gray", 0.08);
    panel.paths([stops], "blue", { width: 3, alpha: 0.4 });
    panel.dots(stops, "blue", 2.5);
    const named = Math.abs(first) < 1000
      ? stops.filter(([stop]) => stop % 5 === 0)
      : [stops[0], stops.at(-1)];
    for (const stop of named) panel.label(stop, typeset(String(stop[0])), "gray", [0, -1]);
  }

  /** Holds the unit square and its image, so a growing power zooms out and a fading one does not. */
  const framing = () => ({
    ...viewAround([...UNIT_SQUARE, ...squareUnder(drawn(frame()))], 1.6),
    exponent: exponent(),
  });

  function drawPlane(plane) {
    const { frames, first } = pad.given, matrix = drawn(frame());
    const before = frames.filter((_, index) => (first + index) * (k() - first - index) > 0);
    plane.grid();
    pad.given.lines.forEach(({ direction, text }, index) => {
      const style = { label: `λ${"₁₂"[index]} = ${text}`, along: 0.85, dash: index ? [10, 6] : [] };
      plane.line(ORIGIN, direction, DIRECTION_COLOURS[index], style);
    });
    plane.paths(before.map((earlier) => squareUnder(drawn(earlier))), "orange", {
      width: 1,
      alpha: 0.35,
    });
    drawSquares(plane, matrix, 10 ** -exponent());
    const outwards = cross(...matrix) < 0 ? -1 : 1;
    transpose(matrix).forEach((column, index) => {
      // The columns often end up on one line, so each is named on its own side of it.
      const [x, y] = norm(column) ? unit(column) : [1, 0], side = index ? -outwards : outwards;
      plane.arrow(ORIGIN, column, "orange");
      plane.label(column, `Aᵏe${"₁₂"[index]}`, "orange", times([y, -x], side));
    });
    pad.drawGuess(pad.given.guess, plane);
  }

  /** A larger matrix is shown as its entries, each shaded by its size. */
  function drawEntries(panel) {
    const { matrix, texts } = frame(), { pen } = panel, side = matrix.length;
    const largest = Math.max(...matrix.flat().map(Math.abs)) || 1;
    const longest = Math.max(...texts.flat().map((text) => text.length));
    const size = Math.min(24 * panel.zoom, 1.45 * panel.scales[0] / longest);
    Object.assign(pen, {
      font: `600 ${size}px ${panel.family}`,
      textAlign: "center",
      textBaseline: "middle",
    });
    matrix.forEach((row, r) =>
      row.forEach((entry, c) => {
        const x = c - (side - 1) / 2, y = (side - 1) / 2 - r;
        const cell = [[x - 0.48, y - 0.48], [x + 0.48, y + 0.48]];
        panel.boxes([cell], entry < 0 ? "blue" : "orange", 0.04 + 0.4 * Math.abs(entry) / largest);
        pen.fillStyle = panel.colours.ink;
        pen.fillText(texts[r][c], ...panel.toScreen([x, y]));
      })
    );
  }

  return {
    inPanels: true,
    adopt() {},
    draw(surface) {
      if (isPlane()) {
        new Panel(surface, 0, border(), framing()).paint(drawPlane);
      } else {
        const reach = frame().matrix.length / 2 + 0.05,
          view = { reach: [reach, reach], equalAxes: false };
        new Panel(surface, READOUT_PIXELS * surface.zoom, border(), view).paint(drawEntries);
      }
      track().paint(drawTrack);
    },
    handles: () => [
      track().slider(k(), {
        id: "power",
        name: "k",
        text: String(k()),
        move: (value) => slideTo(clamped(Math.round(value), pad.given.first, last())),
        step: (by) => slideTo(clamped(from() + by, pad.given.least, pad.given.largest)),
      }),
    ],
    readout() {
      const power = [`k = ${typeset(String(k()))}`, "blue"];
      if (!isPlane()) return [power];
      const columns = transpose(frame().texts).map((
        column,
        index,
      ) => [`Aᵏe${"₁₂"[index]} = (${column.join(", ")})`, "orange"]);
      return [power, ...columns];
    },
  };
});
