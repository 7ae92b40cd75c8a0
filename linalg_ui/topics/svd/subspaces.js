// @ts-check
// x and its two parts on the left, and Ax on the right. Each side has a scale of its own.
import { numeral, superscript } from "../../components/notation.js";
import { minus, ORIGIN } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { Panel } from "../../components/pad/surface.js";
import { Side, SPACE_COLOURS } from "./side.js";
import { added, imageOf, landing, lengthOf, multiple, partIn } from "./split.js";

/** @import { Pad } from "../../components/pad/pad.js" */
/** @import { Vector } from "./split.js" */

const SPACE_NAMES = [["row_space", "null_space"], ["column_space", "left_null_space"]];
const UNKNOWN = [[], []], GUTTER_PIXELS = 6, TURN_MILLISECONDS = 900;
/** @type {object} */
const DASHED = { width: 1.8, dash: [3, 5] };

/** @param {Vector} v */
function written(v) {
  const entries = v.map((entry) => numeral(entry, 2)).join(", ");
  return v.length > 1 ? `(${entries})` : entries;
}

export default padWith((/** @type {Pad} */ pad) => {
  /** Input and output. @type {Side[]} */
  let sides = [];
  /** @type {Panel[]} */
  let panes = [];
  /** Where x was before the drag. @type {Vector} */
  let rested = [];
  let lastGiven = ["", ""], top = 0;
  /** Of the sides, once the subspaces are revealed. @type {((share: number) => void)[]} */
  let turns = [], turnStart = 0;
  const radii = [3, 3];
  const word = (/** @type {string} */ name) => pad.say(name, {});

  /** The matrix may have been resized during a drag. @returns {Vector} */
  function vectorX() {
    const { x } = /** @type {{ x: Vector }} */ (pad.values);
    return Array.from(pad.given.matrix[0], (_, i) => x[i] ?? 0);
  }

  function split() {
    const x = vectorX(), { matrix, spaces } = pad.given, image = imageOf(matrix, x);
    const parts = sides[0].bases.map((basis) => partIn(x, basis));
    return { x, parts, image: spaces && !lengthOf(parts[0]) ? multiple(image, 0) : image };
  }

  /** The view holds still while it serves, so that an Ax which stays is seen to stay. */
  function settle(force = false) {
    rested = vectorX();
    const { matrix, spaces } = pad.given, size = lengthOf(rested);
    if (size && (force || size > radii[0] || size < radii[0] / 5)) radii[0] = 1.25 * size;
    const longest = radii[0] * ((spaces?.stretch ?? lengthOf(matrix.flat())) || 1);
    const image = lengthOf(imageOf(matrix, rested));
    if (force || image > radii[1] || longest < radii[1] / 2) {
      radii[1] = Math.min(Math.max(1.6 * image, longest / 2.5), longest);
    }
  }

  /** The floor becomes a subspace, which the view could not face before without giving it away. */
  function keepTurning() {
    const isStill = pad.dragging || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const share = isStill ? 1 : Math.min((performance.now() - turnStart) / TURN_MILLISECONDS, 1);
    for (const turn of turns) turn(Math.sin(share * Math.PI / 2) ** 2);
    if (share < 1) pad.redraw();
    else turns = [];
  }

  /** Between the titles and the readout. The handles use the scale of the input. */
  function arrange() {
    const { surface, output } = pad, width = surface.width / 2;
    top = parseFloat(getComputedStyle(output).lineHeight) * 3.4;
    panes = radii.map((size, i) =>
      new Panel(surface, top, Math.max(output.offsetTop - pad.frame.offsetTop, top + 1), {
        left: i * width + GUTTER_PIXELS,
        width: width - 2 * GUTTER_PIXELS,
        reach: [1.1 * size, 1.1 * size],
      })
    );
    surface.centre = panes[0].toPlane([width - GUTTER_PIXELS, surface.height / 2 - top]);
    surface.reach = panes[0].inUnits([width, surface.height / 2]);
  }

  /** @param {number} index */
  function writeTitles(index) {
    const { pen, colours, family } = pad.surface, { left, width } = panes[index];
    const { size, bases } = sides[index];
    const lines = bases.map((basis, i) => [
      pad.say("dimension", { name: word(SPACE_NAMES[index][i]), dimension: basis.length }),
      SPACE_COLOURS[i],
    ]);
    const title = [`${word(index ? "output" : "input")} ℝ${superscript(size)}`, "ink"];
    Object.assign(pen, { font: `600 ${top / 4.6}px ${family}`, textAlign: "center" });
    [title, ...pad.given.spaces ? lines : []].forEach(([text, colour], line) => {
      Object.assign(pen, { fillStyle: Object(colours)[colour], textBaseline: "middle" });
      pen.fillText(text, left + width / 2, top * (0.22 + 0.29 * line), width - 10);
    });
  }

  /** @param {number} index @param {Vector} v @param {string} label @param {string} colour */
  function drawVector(index, v, label, colour) {
    const side = sides[index], pane = panes[index], tip = side.seen(v);
    if (side.size === 3 && !side.isSplit) {
      pane.paths([[ORIGIN, side.seen(side.footOf(v)), tip]], "gray", DASHED);
    }
    pane.vector(tip, colour, { label: lengthOf(v) ? label : `${label} = 0`, width: 4 });
    if (!lengthOf(v)) pane.dots([ORIGIN], colour, 7);
  }

  function drawInput() {
    const { x, parts } = split(), [side] = sides, [pane] = panes;
    side.draw(pane, radii[0]);
    const tips = parts.map((part) => side.seen(part));
    (side.isSplit ? tips : []).forEach((tip, i) => {
      pane.paths([[tips[1 - i], side.seen(x)]], SPACE_COLOURS[i], DASHED);
      const isApart = tips.every((each) => pane.pixelsBetween(each, ORIGIN) > 12);
      const style = { label: isApart && ["xᵣ", "xₙ"][i], width: 4 };
      pane.arrow(ORIGIN, tip, SPACE_COLOURS[i], style);
    });
    drawVector(0, x, "x", "blue");
  }

  /** @param {boolean} isFoot In space, a second handle moves x along the floor. */
  function handle(isFoot) {
    const [side] = sides, [low, high] = panes[0].corners;
    const placeOf = (/** @type {Vector} */ v) => side.seen(isFoot ? side.footOf(v) : v);
    return {
      id: isFoot ? "foot" : `x${side.size}`, // a new handle lies on top, as that of x must
      name: word(isFoot ? "foot" : "x"),
      text: written(isFoot ? side.footOf(vectorX()) : vectorX()),
      at: placeOf(vectorX()),
      colour: isFoot ? side.floor[0].colour : "blue",
      /** @param {Vector} point @param {number} pull */
      move(point, pull) {
        const from = pad.dragging ? rested : vectorX(), [step] = pad.handles.fineSteps;
        const inside = point.map((value, i) => Math.min(Math.max(value, low[i]), high[i]));
        const shift = minus(inside, placeOf(from)).map((way) =>
          pad.dragging || !way
            ? way
            : Math.sign(way) * step * Math.ceil(Math.abs(way) / step - 1e-6)
        );
        const to = added(from, side.behind(shift, isFoot));
        const rails = pad.given.spaces?.rails ?? UNKNOWN;
        pad.bridge.change("x", landing(from, to, rails, step, pad.dragging ? pull : 0));
      },
    };
  }

  return {
    inPanels: true,
    adopt() {
      const { matrix, spaces } = pad.given, now = [JSON.stringify(matrix), JSON.stringify(spaces)];
      const [hasNewMatrix, hasNewSpaces] = now.map((text, i) => text !== lastGiven[i]);
      lastGiven = now;
      if (hasNewMatrix || !pad.dragging) settle(hasNewMatrix);
      if (!(hasNewMatrix || hasNewSpaces)) return;
      const earlier = sides;
      sides = [
        new Side(rested, spaces?.input ?? UNKNOWN, "vx"),
        new Side(imageOf(matrix, rested), spaces?.output ?? UNKNOWN, "uy"),
      ];
      turns = hasNewMatrix ? [] : sides.map((side, i) => side.turnFrom(earlier[i]));
      turnStart = performance.now();
    },
    settle,
    /** @param {Pad["surface"]} surface */
    draw(surface) {
      if (turns.length) keepTurning();
      arrange();
      panes[0].paint(drawInput);
      panes[1].paint(() => {
        sides[1].draw(panes[1], radii[1]);
        drawVector(1, split().image, "Ax", "orange");
      });
      surface.paths([surface.across(surface.centre, [0, 1])], "gray", { width: 1, alpha: 0.4 });
      [0, 1].forEach(writeTitles);
    },
    handles: () => (sides[0].size === 3 ? [true, false] : [false]).map(handle),
    readout() {
      const { x, parts, image } = split();
      const whole = [[`x = ${written(x)}`, "blue"], [`Ax = ${written(image)}`, "orange"]];
      if (!pad.given.spaces) return whole;
      return whole.concat([
        [`xᵣ = ${written(parts[0])}`, "green"],
        [`Axᵣ = ${written(image)}`, "green"],
        [`xₙ = ${written(parts[1])}`, "violet"],
        [`Axₙ = ${written(multiple(image, 0))}`, "violet"],
      ]);
    },
  };
});
