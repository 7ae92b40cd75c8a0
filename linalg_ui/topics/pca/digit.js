// One handwritten digit, built up from the mean and the components.
import { numeral, percentage } from "../../components/notation.js";
import { padWith } from "../../components/pad/pad.js";
import { Stepper } from "../../components/pad/stepper.js";

const SIDE = 8, FULL_INK = 16, TILES_ACROSS = 5, TILE_ROWS = 2;

export default padWith((pad) => {
  const stepper = new Stepper(pad);

  /** `shade` gives the colour and the strength of a value. */
  function drawTile(values, [left, top], size, shade, { alpha = 1, edge = "gray" } = {}) {
    const { pen, colours } = pad.surface;
    const line = (start, index) => Math.round(start + index * size / SIDE);
    values.forEach((value, index) => {
      const [colour, strength] = shade(value), column = index % SIDE, row = (index - column) / SIDE;
      const [x, y] = [line(left, column), line(top, row)];
      pen.fillStyle = colours[colour];
      pen.globalAlpha = alpha * Math.min(Math.max(strength, 0), 1);
      pen.fillRect(x, y, line(left, column + 1) - x, line(top, row + 1) - y);
    });
    Object.assign(pen, { globalAlpha: alpha, strokeStyle: colours[edge] });
    pen.lineWidth = edge === "gray" ? 1 : 3;
    pen.setLineDash([]);
    pen.strokeRect(left, top, size, size);
    pen.globalAlpha = 1;
  }

  function caption(text, x, y, size, colour = "ink") {
    const { pen, colours, family } = pad.surface;
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", fillStyle: colours[colour] });
    pen.font = `600 ${size}px ${family}`;
    pen.fillText(text, x, y);
  }

  const inked = (value) => ["ink", value / FULL_INK];
  const signed = (value) => [value > 0 ? "blue" : "orange", Math.abs(value)];

  /** The mean, then the page of components that holds the newest. */
  function drawTerms(left, top, cell, size, type) {
    const { mean, patterns, scores } = pad.given, newest = stepper.time;
    const perPage = TILES_ACROSS * TILE_ROWS - 1, first = newest - newest % perPage;
    const place = (slot) => [
      left + (slot % TILES_ACROSS + 0.5) * cell - size / 2,
      top + Math.floor(slot / TILES_ACROSS) * (size + 3 * type) + 1.4 * type,
    ];
    const [x, y] = place(0);
    drawTile(mean, [x, y], size, inked);
    caption(
      pad.words.mean_digit + (first ? " + …" : ""),
      x + size / 2,
      y + size + 0.8 * type,
      type,
    );
    patterns.slice(first, first + perPage).forEach((pattern, offset) => {
      const index = first + offset, [x, y] = place(offset + 1), isAdded = index <= newest;
      const edge = index === newest ? "green" : "gray", colour = isAdded ? "ink" : "gray";
      drawTile(pattern, [x, y], size, signed, { alpha: isAdded ? 1 : 0.25, edge });
      caption(`PC${index + 1}`, x + size / 2, y + size + 0.8 * type, type, colour);
      const weight = `${scores[index] < 0 ? "−" : "+"} ${numeral(Math.abs(scores[index]), 1)} ×`;
      if (isAdded) caption(weight, x + size / 2, y - 0.7 * type, type);
    });
  }

  return {
    adopt: (changed, fresh) => stepper.adopt(changed, fresh),
    destroy: () => stepper.halt(),
    draw({ pen, width, height, zoom }) {
      pen.clearRect(0, 0, width, height); // pictures need no grid
      const type = Math.min(15 * zoom, width / 29), top = 42 * zoom;
      const cell = (width - 12) / TILES_ACROSS, small = Math.min(0.8 * cell, 0.13 * height);
      const terms = TILE_ROWS * (small + 3 * type) + 6;
      const large = Math.min(height - top - terms - 2.2 * type, 0.42 * width);
      const pictures = [
        [pad.given.iterates[stepper.time], pad.say("built", { k: stepper.time + 1 })],
        [pad.given.original, pad.words.original],
      ];
      pictures.forEach(([values, name], index) => {
        const middle = width / 2 + (index - 0.5) * (large + 0.06 * width);
        drawTile(values, [middle - large / 2, top], large, inked);
        caption(name, middle, top + large + type, 1.1 * type);
      });
      drawTerms(6, height - terms, cell, small, type);
      stepper.show();
    },
    handles: () => [],
    readout() {
      const share = pad.given.shares[stepper.time], isEnough = share >= pad.given.enough;
      const text = pad.say("recovered", { share: percentage(share) });
      return [[`k = ${stepper.time + 1}`], isEnough ? [`${text} ✓`, "green"] : [text]];
    },
  };
});
