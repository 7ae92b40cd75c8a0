// @ts-check
// The shift among the eigenvalues, above a graph of how fast the method converges at each shift.
import { numeral } from "../../components/notation.js";
import { boundsOf, minus, norm, snap } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { Panel, roundStep } from "../../components/pad/surface.js";

/** @import { Pad } from "../../components/pad/pad.js" */
/** @import { Surface } from "../../components/pad/surface.js" */
/** `chain` is 0 if the start has no component for it, and above 1 for a Jordan chain.
 * @typedef {{ at: number[], text: string, colour: string, chain: number }} Eigenvalue */

const SAMPLES = 240, MOST_NAMED = 4;
/** @type {object} */
const THIN_DASHES = { width: 1.5, dash: [4, 5] };

export default padWith((/** @type {Pad} */ pad) => {
  const { surface } = pad;
  /** The window stays, until the eigenvalues change or a typed shift leaves it. */
  let framed = { eigenvalues: "", centre: [0, 0], reach: [1, 1] };
  const shift = () => /** @type {{ shift: number }} */ (pad.values).shift;
  /** @returns {Eigenvalue[]} */
  const eigenvalues = () => pad.given.eigenvalues;
  /** The shifts at which something changes: the eigenvalues, and the ties. @returns {number[]} */
  const stops = () => pad.given.stops;
  const isComplex = () => eigenvalues().some((each) => each.at[1]);
  const border = () => Math.round(surface.height * (isComplex() ? 0.66 : 0.54));
  const plane = () => new Panel(surface, 0, border(), framed);
  const ends = () => plane().corners.map(([x]) => x);
  const stride = () => Number(roundStep((ends()[1] - ends()[0]) / 130));
  /** @param {Eigenvalue} each @param {number} s */
  const gapOf = (each, s) => norm(minus(each.at, [s, 0]));

  /** Which eigenvalues lead at the shift s, and the factor on the error at each step.
   * @param {number} s @returns {{ leaders: Eigenvalue[], next?: Eigenvalue, rate: number }} */
  function forecast(s) {
    const hit = eigenvalues().find((each) => !gapOf(each, s));
    const order = eigenvalues().filter((e) => e.chain).sort((a, b) => gapOf(a, s) - gapOf(b, s));
    const least = gapOf(order[0], s), noise = 1e-14 * (least + Math.abs(s));
    const tied = order.filter((each) => gapOf(each, s) - least <= noise);
    const leaders = tied.filter((each) => tied.every((other) => other.chain <= each.chain));
    const next = order[1], ratio = next ? least / gapOf(next, s) : 0;
    if (hit) return { leaders: [hit], rate: 0 };
    return { leaders, next, rate: leaders[0].chain > 1 ? 1 : ratio };
  }

  /** Python's verdict is exact, so it is used as soon as it has come. */
  function verdict() {
    const { leaders, next, rate } = forecast(shift()), { known } = pad.given;
    if (pad.bridge.isAhead("shift")) {
      return { leaders, next, rate, isHit: !gapOf(leaders[0], shift()) };
    }
    return { next, ...known, leaders: eigenvalues().filter((_, i) => known.leaders.includes(i)) };
  }

  /** @param {number} value @param {number | undefined} stop */
  function slideTo(value, stop) {
    const [left, right] = ends(), margin = (right - left) / 25;
    const free = snap(Math.min(Math.max(value, left + margin), right - margin), stride());
    const isAtStop = (/** @type {number} */ each) => Math.abs(each - free) < 1e-6 * stride();
    pad.bridge.change("shift", stop ?? stops().find(isAtStop) ?? free);
  }

  /** @param {number} to @param {number} within @param {number[]} among */
  const nearestStop = (to, within, among = stops()) =>
    among.filter((stop) => Math.abs(stop - to) <= within)
      .sort((a, b) => Math.abs(a - to) - Math.abs(b - to))[0];

  /** A circle about s in the complex plane, and on the real line a bar in a row of its own.
   * @param {Surface} panel @param {Eigenvalue} each @param {boolean} leads @param {number} row */
  function drawDistance(panel, each, leads, row) {
    const s = [shift(), 0], r = gapOf(each, shift()), width = leads ? 5 : 2.5;
    if (!r) return;
    if (isComplex()) {
      panel.ellipse([[r, 0], [0, r]], each.colour, { centre: s, ...(leads ? {} : THIN_DASHES) });
      panel.paths([[s, each.at]], each.colour, { width });
      return;
    }
    const [, y] = panel.inUnits([0, -(30 + 30 * row) * panel.zoom]), [x] = each.at;
    panel.paths([[s, [s[0], y]], [each.at, [x, y]]], "gray", THIN_DASHES);
    panel.paths([[[s[0], y], [x, y]]], each.colour, { width });
    panel.label([x, y], numeral(r), each.colour, [0.7 * Math.sign(x - s[0]), 0]);
  }

  /** @param {Surface} panel */
  function drawPlane(panel) {
    const { leaders, next } = verdict(), [low, high] = panel.corners;
    if (isComplex()) panel.grid();
    if (isComplex()) panel.label([high[0], low[1]], pad.say("plane", {}), "gray");
    panel.paths([[[low[0], 0], [high[0], 0]]], "blue", { width: 3, alpha: 0.45 });
    const measured = pad.given.isSecret ? [] : [...new Set([...leaders, next ?? leaders[0]])];
    measured.forEach((each, row) => drawDistance(panel, each, leaders.includes(each), row));
    panel.label([shift(), 0], "s", "blue", [0, isComplex() ? -1.1 : 1.1]);
    for (const each of eigenvalues()) {
      panel.dots([each.at], each.colour, eigenvalues().length > 10 ? 4 : 7, each.chain ? 1 : 0.35);
      if (measured.includes(each) || eigenvalues().length <= MOST_NAMED) {
        const [x, y] = each.at, side = isComplex() ? 0.8 * (Math.sign(x - shift()) || 1) : 0;
        panel.label(each.at, `λ = ${each.text}`, each.colour, [side, y ? 0.5 * Math.sign(y) : 1.1]);
      }
    }
  }

  /** @param {Surface} panel */
  function drawRates(panel) {
    const [left, right] = ends(), { rate, isHit } = verdict();
    panel.boxes([panel.corners], "gray", 0.08);
    panel.grid();
    panel.label([right, 1.3], pad.say("rate_axis", {}), "gray", [0, 0]);
    if (pad.given.isSecret) return;
    const even = Array.from({ length: SAMPLES + 1 }, (_, i) => left + (right - left) * i / SAMPLES);
    const xs = [...even, ...stops()].sort((a, b) => a - b);
    for (let i = 1; i < xs.length; i++) {
      const { leaders: [leader] } = forecast((xs[i - 1] + xs[i]) / 2);
      const piece = [xs[i - 1], xs[i]].map((x) => [x, leader.chain > 1 ? 1 : forecast(x).rate]);
      panel.paths([piece], leader.colour, { width: 3 });
    }
    panel.paths([[[shift(), 2], [shift(), 0]]], "blue", THIN_DASHES);
    if (!isHit) panel.dots([[shift(), rate]], "blue", 6);
  }

  return {
    inPanels: true,
    /** @param {string[]} _changed @param {boolean} fresh */
    adopt(_changed, fresh) {
      const points = eigenvalues().map((each) => each.at), [left, right] = ends();
      const isSeen = pad.dragging || (left < shift() && shift() < right);
      if (!fresh && isSeen && framed.eigenvalues === String(points)) return;
      const [[low], [high, top]] = boundsOf([...points, [shift(), 0]]);
      const least = points.length > 1 ? top : Math.abs(points[0][0]) / 2;
      const half = Math.max((high - low) / 2, least) || 1;
      const centre = [(low + high) / 2, 0.4 * top], reach = [1.5 * half, 1.9 * top || half / 9];
      framed = { eigenvalues: String(points), centre, reach };
    },
    draw() {
      const [left, right] = ends(), centre = [(left + right) / 2, 0.62];
      const view = { equalAxes: false, centre, reach: [(right - left) / 2, 0.88] };
      plane().paint(drawPlane);
      new Panel(surface, border(), surface.height, view).paint(drawRates);
    },
    handles: () => [
      plane().slider(shift(), {
        id: "shift",
        name: pad.say("shift", {}),
        text: numeral(shift()),
        /** Where stops crowd, the pull would leave no room between them.
         * @param {number} value @param {number} pull */
        move: (value, pull) =>
          slideTo(value, nearestStop(value, pull * Math.min(0.7, 5 / stops().length))),
        /** A key halts at any stop that it would otherwise jump. @param {number} by */
        step(by) {
          const ahead = stops().filter((stop) => (stop - shift()) * by > 1e-6 * stride());
          const move = by * stride();
          slideTo(shift() + move, nearestStop(shift(), 1.5 * Math.abs(move), ahead));
        },
      }),
    ],
    readout() {
      const { leaders, rate, isHit } = verdict(), [{ text, colour, chain }] = leaders;
      const places = Math.min(Math.max(-Math.floor(Math.log10(stride())), 3), 14);
      const parts = [[`s = ${numeral(shift(), places)}`, "blue"]];
      if (pad.given.isSecret) return parts;
      if (isHit) return [...parts, [pad.say("singular", {}), colour]];
      if (leaders.length > 1) return [...parts, [pad.say("tie", {})]];
      const belowOne = Math.min(Math.max(-Math.floor(Math.log10(1 - rate)), 3), 14);
      const speed = pad.say(chain > 1 ? "creeps" : "rate", { value: numeral(rate, belowOne) });
      return [...parts, [pad.say("finds", { value: text }), colour], [speed]];
    },
  };
});
