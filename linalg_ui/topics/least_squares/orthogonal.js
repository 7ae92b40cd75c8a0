// @ts-check
// The first columns of A. Each loses its projection on the earlier ones, and then its length.
// A place is three coordinates along `given.axes`, in which lengths and angles are true.
import { numeral, subscript } from "../../components/notation.js";
import { FactorPlayer } from "../../components/pad/factor_player.js";
import { boundsOf, cross, minus, ORIGIN, plus, snap, times } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { roundStep } from "../../components/pad/surface.js";
import { drawFloor, seen } from "./plane.js";
import { combined, inner, orthogonalise, sizeOf } from "./vectors.js";

/** @import { Pad } from "../../components/pad/pad.js" */
/** @import { Surface } from "../../components/pad/surface.js" */
/** @import { Split } from "./vectors.js" */
/** @typedef {Record<keyof Surface, any>} Canvas a Surface, whose options have no declared types */

const Q_COLOURS = ["green", "violet", "yellow"], UNITS = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];
const NOTCH_PIXELS = 8, READOUT_ROOM = 0.2;

export default padWith((/** @type {Pad} */ pad) => {
  const player = new FactorPlayer(pad);
  /** They outlast a drag, or the picture would turn when the hand lets go. @type {number[][]} */
  let axes = [];
  let floor = [ORIGIN, ORIGIN], lastMoved = 0;

  const values = () => /** @type {Record<string, number[]>} */ (pad.values);
  const names = () => Array.from({ length: pad.given.count }, (_, i) => `column${i + 1}`);
  const isSolid = () => axes.length === 3;
  /** @param {number[]} place */
  const shown = (place) => isSolid() ? seen(place) : place.slice(0, 2);
  /** @param {number[]} column */
  const placeOf = (column) =>
    UNITS.map((_, i) => axes[i] && inner(column, axes[i]) / sizeOf(axes[i]) || 0);

  /** Python's lengths are exact, so they say which columns are dependent whenever it has them. */
  function splits() {
    const known = pad.bridge.isAhead(...names()) ? null : pad.given.lengths;
    return orthogonalise(names().map((name) => placeOf(values()[name])), known);
  }

  /** @param {boolean} force */
  function frameColumns(force) {
    const { surface } = pad, parts = splits(), places = parts.flatMap(({ a, p, v }) => [a, p, v]);
    const size = Math.max(...places.map(sizeOf)) || 1;
    // Unit vectors are kept in view unless the columns would be specks beside them.
    if (size > 0.1) places.push(...parts.map(({ q }) => q));
    const [from, to] = boundsOf([ORIGIN, ...places]), edge = [0.2 * size, 0.2 * size];
    floor = [minus(from, edge), plus(to, edge)];
    const corners = [...floor, [floor[0][0], floor[1][1]], [floor[1][0], floor[0][1]]];
    const [low, high] = boundsOf([...corners, ...places].map(shown));
    const [least, most] = surface.corners, reach = times(minus(high, low), 0.5);
    const isInView = places.map(shown).flat().every((x, i) => x > least[i % 2] && x < most[i % 2]);
    if (!force && isInView && Math.max(...reach) > Math.max(...surface.reach) / 3) return;
    surface.centre = plus(plus(low, reach), [0, READOUT_ROOM * reach[1]]);
    surface.reach = [reach[0], reach[1] * (1 + 2 * READOUT_ROOM)];
  }

  /**
   * A column moves along two of the axes, by round multiples of them. It can therefore land
   * exactly on the span of the earlier ones. A key moves it by at least one notch.
   * @param {number} index @param {number[]} point
   */
  function moveColumn(index, point) {
    const name = names()[index], place = placeOf(values()[name]);
    const free = [0, index === 2 && isSolid() ? 2 : 1], shift = minus(point, shown(place));
    const [first, second] = free.map((i) => shown(UNITS[i]));
    const moves = times([cross(shift, second), cross(first, shift)], 1 / cross(first, second));
    const weights = axes.map((axis, i) => {
      const size = sizeOf(axis), move = moves[free.indexOf(i)] ?? 0;
      if (!size) return 0;
      const notch = Number(roundStep(NOTCH_PIXELS / pad.surface.scales[0] / size));
      const isNudged = !pad.dragging && Math.abs(move) > Math.max(...moves.map(Math.abs)) / 2;
      const by = isNudged ? Math.sign(move) * Math.max(Math.abs(move), notch * size) : move;
      return snap((place[i] + by) / size, notch);
    });
    const column = combined(weights, axes), power = Math.floor(Math.log10(sizeOf(column) || 1));
    pad.bridge.change(name, column.map((x) => snap(x, 10 ** (power - 12))));
    lastMoved = index;
  }

  /** How far this move of the player has come, from 0 to 1. @param {number} move */
  const progress = (move) => Math.min(Math.max(player.time - move, 0), 1);

  /** The one column whose projection is shown. */
  const inFocus = () =>
    player.atEnd && lastMoved || Math.min(Math.ceil(player.time), pad.given.count - 1);

  /** @param {Canvas} surface @param {Split} split @param {number} index @param {Split[]} all */
  function drawRemoval(surface, { a, p, v, q, length, rank }, index, all) {
    const done = index ? progress(index - 1) : 1, mark = subscript(index + 1);
    const colour = length ? Q_COLOURS[rank] : "gray", now = combined([1, -done], [a, p]);
    if (!done || !sizeOf(a)) return;
    if (!rank) return surface.line(ORIGIN, shown(q), colour, { width: 1.2, alpha: 0.6 });
    if (index === inFocus() && sizeOf(p)) {
      surface.paths([[a, p].map(shown)], "gray", { width: 1.5, dash: [3, 5] });
      surface.paths([[a, now].map(shown)], "orange", { width: 2, dash: [6, 5] });
      surface.arrow(ORIGIN, shown(p), "orange", { width: 4 });
      surface.label(shown(p), `p${mark}`, "orange", [0, -1.1]);
    }
    const label = done < 1 ? "" : `v${mark}${length ? "" : " = 0"}`;
    surface.arrow(ORIGIN, shown(now), colour, { width: 2.5 });
    if (label) surface.label(shown(v), label, colour, length ? [-0.8, 0.5] : [-1, -1]);
    const side = 14 * surface.zoom / surface.scales[0];
    if (index !== inFocus() || done < 1 || length < 1.5 * side) return;
    const squares = all.slice(0, index).filter((earlier) => earlier.length).map((earlier) =>
      [[side, 0], [side, side], [0, side]].map((at) => shown(combined(at, [earlier.q, q])))
    );
    surface.paths(squares, "ink", { width: 1.5 });
  }

  /** @param {Canvas} surface @param {Split} split */
  function drawUnit(surface, { q, length, rank }) {
    const done = progress(player.length - 1), colour = Q_COLOURS[rank];
    if (!done || !length) return;
    const tip = shown(combined([length + (1 - length) * done], [q]));
    const pixels = surface.pixelsBetween(tip, ORIGIN);
    if (pixels < 12 || pixels > surface.width) return;
    surface.arrow(ORIGIN, tip, colour, { width: 5 });
    const label = `q${subscript(rank + 1)}`, away = rank ? [-1, -0.3] : [-0.5, -1.1];
    if (done === 1) surface.label(tip, label, colour, away);
  }

  return {
    inPanels: true,
    /** @param {string[]} changed @param {boolean} fresh */
    adopt(changed, fresh) {
      const { count, waits } = pad.given;
      const isAnother = fresh || count !== player.length ||
        names().some((name) => changed.includes(name));
      if (isAnother) {
        [axes, lastMoved] = [pad.given.axes, 0];
        frameColumns(true);
      }
      // No move is the work of one factor, so none is lit.
      player.adopt({ factors: ["", "", "QR"], acting: Array(count), waits }, isAnother, changed);
    },
    settle: () => frameColumns(false),
    destroy: () => player.destroy(),
    /** @param {Canvas} surface */
    draw(surface) {
      const parts = splits();
      if (isSolid()) drawFloor(surface, floor[0], floor[1], "gray");
      else surface.grid();
      parts.forEach(({ a }, index) =>
        surface.arrow(ORIGIN, shown(a), "blue", { label: `a${subscript(index + 1)}` })
      );
      parts.forEach((split, index) => drawRemoval(surface, split, index, parts));
      for (const split of parts) drawUnit(surface, split);
      player.show();
    },
    handles: () =>
      names().map((id, index) => ({
        id,
        name: pad.say("column", { index: index + 1 }),
        text: `(${values()[id].map((x) => numeral(x)).join(", ")})`,
        at: shown(placeOf(values()[id])),
        colour: "blue",
        move: (/** @type {number[]} */ point) => moveColumn(index, point),
      })),
    readout() {
      if (!pad.given.lengths || !player.time) return [];
      const index = inFocus(), { p, length, rank } = splits()[index], k = subscript(index + 1);
      const colour = length ? Q_COLOURS[rank] : "ink";
      return [
        index && [`v${k} = a${k} − p${k}`],
        index && [`‖p${k}‖ = ${numeral(sizeOf(p))}`, "orange"],
        [length ? `‖v${k}‖ = ${numeral(length)}` : pad.say("nothing_left", { k }), colour],
      ];
    },
  };
});
