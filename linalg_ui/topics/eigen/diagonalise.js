// @ts-check
// A = PDP⁻¹ or PCP⁻¹, one factor at a time. Everything is drawn from its coordinates in P's columns.
import { numeral, pair } from "../../components/notation.js";
import { FactorPlayer } from "../../components/pad/factor_player.js";
import {
  afterMoves,
  apply,
  IDENTITY,
  norm,
  ORIGIN,
  plus,
  product,
  scaled,
  times,
  transpose,
} from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { DIRECTION_COLOURS } from "../../components/pad/surface.js";
import { combination, drawBasisGrid, nameAxis, viewOf } from "./basis_grid.js";

/** @import { Pad } from "../../components/pad/pad.js" */
/** @import { View } from "./basis_grid.js" */
/** @typedef {any} Surface Its options have no types. */

const ARC_POINTS = 40;

export default padWith((/** @type {Pad & { words: Record<string, string> }} */ pad) => {
  const player = new FactorPlayer(pad, followBasis);
  /** @type {View[]} What the camera sees on the standard grid, and on that of P. */
  let views = [];
  let matrixSeen = "";

  const values = () => /** @type {{ x: number[] }} */ (pad.values);
  const rotates = () => pad.given.letter === "C";
  const names = () => rotates() ? ["Re v", "Im v"] : ["v₁", "v₂"];
  const coordinates = () => apply(pad.given.inverse, values().x);
  /** How much of P is in the grid: all at both ends, and none while the middle factor acts. */
  const bent = () => Math.max(Math.abs(player.time - 1.5) - 0.5, 0);
  const acted = () => Math.min(Math.max(player.time - 1, 0), 1);
  const after = (/** @type {number} */ part) =>
    apply(afterMoves(pad.given.middleMoves, part), coordinates());

  /** The stretch and the turn of P go together. */
  function grid() {
    const [stretch, turn] = pad.given.basisMoves;
    if (bent() === 1) return pad.given.basis;
    return product(afterMoves([turn], bent()), afterMoves([stretch], bent()));
  }

  /** @param {boolean} force */
  function frame(force) {
    if (pad.dragging) return;
    const shown = [[1.5, 0], [0, 1.5], [-0.5, -0.5], ...[0, 0.25, 0.5, 0.75, 1].map(after)];
    const [c1, c2] = coordinates(), [d1, d2] = after(1);
    shown.push(...rotates() ? [[-c1, -c2]] : [[c1, 0], [0, c2], [d1, 0], [0, d2]]);
    views = [IDENTITY, pad.given.basis].map((basis, i) => {
      const points = shown.map((point) => apply(basis, point));
      return viewOf(points, apply(basis, coordinates()), force ? undefined : views[i]);
    });
    followBasis();
  }

  function followBasis() {
    if (!views.length) return;
    for (const part of /** @type {const} */ (["centre", "reach"])) {
      pad.surface[part] = plus(times(views[0][part], 1 - bent()), times(views[1][part], bent()));
    }
  }

  /**
   * The sides of the parallelogram that gives a point its coordinates.
   * @param {Surface} surface @param {number[]} point @param {string} colour
   */
  function drawParts(surface, [c1, c2], colour) {
    const corners = [ORIGIN, [c1, 0], [c1, c2], [0, c2], ORIGIN].map((c) => apply(grid(), c));
    surface.paths([corners], colour, { width: 1.5, dash: [5, 4], fill: 0.1 });
  }

  /** @param {Surface} surface */
  function drawArc(surface) {
    const parts = Array.from({ length: ARC_POINTS + 1 }, (_, i) => acted() * i / ARC_POINTS);
    const arc = parts.map((part) => apply(grid(), after(part)));
    surface.ellipse(scaled(grid(), norm(coordinates())), "blue", { width: 1.5, dash: [4, 4] });
    surface.paths([[ORIGIN, ...arc]], "orange", { width: 0, fill: 0.15 });
    surface.paths([arc], "orange", { width: 2.5 });
  }

  return {
    /** @param {string[]} changed @param {boolean} fresh */
    adopt(changed, fresh) {
      const { letter, matrix, waits } = pad.given, isAnother = fresh || matrixSeen !== `${matrix}`;
      matrixSeen = `${matrix}`;
      player.adopt({ factors: ["P⁻¹", letter, "P"], acting: [0, 1, 2], waits }, isAnother, changed);
      frame(isAnother);
    },
    settle: () => frame(false),
    destroy: () => player.destroy(),
    /** @param {Surface} surface */
    draw(surface) {
      const { letter, texts } = pad.given, { time } = player, columns = transpose(grid());
      const named = (/** @type {string} */ outer, /** @type {string} */ inner) =>
        [outer, inner][[1, 0].indexOf(bent())];
      drawBasisGrid(surface, columns);
      if (rotates()) drawArc(surface);
      else {
        if (time > 1) drawParts(surface, after(acted()), "orange");
        drawParts(surface, coordinates(), "blue");
      }
      columns.forEach((column, i) => {
        const colour = DIRECTION_COLOURS[i], n = "₁₂"[i];
        if (!rotates()) nameAxis(surface, column, colour, `λ${n} = ${texts[i]}`);
        surface.arrow(ORIGIN, column, colour, { label: named(names()[i], `e${n}`) });
      });
      if (time > 1) {
        const label = time >= 2 && named("Ax", `${letter}P⁻¹x`);
        surface.vector(apply(grid(), after(acted())), "orange", { label, width: 5.5 });
      }
      surface.vector(apply(grid(), coordinates()), "blue", { label: named("x", "P⁻¹x") });
      player.show();
    },
    handles() {
      const move = (/** @type {number[]} */ point) =>
        pad.bridge.change("x", bent() ? point : apply(pad.given.basis, point));
      const at = bent() === 1 ? values().x : coordinates();
      return bent() % 1 ? [] : [{ id: "x", name: pad.words.vector, at, colour: "blue", move }];
    },
    readout() {
      const { matrix, middle, letter, middleMoves: [{ angle, growth }] } = pad.given;
      const { x } = values(), before = coordinates(), image = apply(middle, before);
      const start = [`x = ${pair(x)} = ${combination(before, names())}`, "blue"];
      if (player.time === 0) return [start];
      if (player.atEnd) {
        return [start, [
          `Ax = ${pair(apply(matrix, x))} = ${combination(image, names())}`,
          "orange",
        ]];
      }
      const word = ["undo_basis", `act_${letter}`, "redo_basis"][Math.ceil(player.time) - 1];
      return [
        [pad.say(word, { angle: numeral(angle * 180 / Math.PI, 1), size: numeral(growth) })],
        [`P⁻¹x = ${pair(before)}`, "blue"],
        player.time > 1 && [`${letter}P⁻¹x = ${pair(image)}`, "orange"],
      ];
    },
  };
});
