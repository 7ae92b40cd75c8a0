// @ts-check
// A defective 2×2 matrix: whichever x completes the basis, Ax = λx + tv with t ≠ 0.
import { pair } from "../../components/notation.js";
import { apply, cross, dot, minus, norm, ORIGIN, plus, times } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { combination, drawBasisGrid, nameAxis, viewOf } from "./basis_grid.js";

/** @import { Pad } from "../../components/pad/pad.js" */
/** @typedef {any} Surface Its options have no types. */

// A snapped x is stored to eight digits, so the sine of its angle to the line is below this.
const ALONG_V = 1e-7;

export default padWith((/** @type {Pad & { words: Record<string, string> }} */ pad) => {
  const placed = () => /** @type {{ x: number[] }} */ (pad.values).x;
  const image = () => apply(pad.given.matrix, placed());
  const stretched = () => times(placed(), pad.given.value);
  const offLine = (/** @type {number[]} */ point) =>
    Math.abs(cross(pad.given.vector, point)) / norm(pad.given.vector);
  const isFlat = () => offLine(placed()) <= ALONG_V * norm(placed());
  const shareOf = (/** @type {number[]} */ point) =>
    dot(point, pad.given.vector) / norm(pad.given.vector) ** 2;

  function frame(force = false) {
    if (pad.dragging) return;
    const { vector, value } = pad.given, x = placed();
    const points = [image(), stretched(), plus(x, vector), plus(image(), times(vector, value))];
    const { centre, reach } = viewOf([vector, ...points], x, force ? undefined : pad.surface);
    Object.assign(pad.surface, { centre, reach });
  }

  /** @param {number[]} point @param {number} pull */
  function move(point, pull) {
    const onLine = times(pad.given.vector, shareOf(point)).map((value) => +value.toPrecision(8));
    pad.bridge.change("x", offLine(point) < pull / 2 ? onLine : point);
  }

  return {
    adopt: (/** @type {string[]} */ _, /** @type {boolean} */ fresh) => frame(fresh),
    settle: frame,
    /** @param {Surface} surface */
    draw(surface) {
      const { vector, value, text } = pad.given, x = placed(), far = times(vector, value);
      if (!isFlat()) {
        drawBasisGrid(surface, [vector, x], ["green", "blue"]);
        surface.paths([[ORIGIN, x, plus(x, vector), vector]], "blue", { width: 0, fill: 0.12 });
        const cell = [ORIGIN, image(), plus(image(), far), far, ORIGIN];
        surface.paths([cell], "orange", { width: 1.5, dash: [5, 4], fill: 0.12 });
        surface.arrow(stretched(), image(), "green", { width: 2.5 });
        surface.dots([stretched()], "blue", 4);
        if (value !== 1) surface.label(stretched(), "λx", "blue", [-0.7, 0.5]);
      }
      surface.line(ORIGIN, vector, "green", { width: 2.5 });
      nameAxis(surface, vector, "green", `λ = ${text}`);
      surface.arrow(ORIGIN, vector, "green", { label: "v" });
      surface.vector(image(), "orange", { label: "Ax", width: 5.5 });
      surface.vector(x, "blue", { label: "x" });
    },
    handles: () => [{ id: "x", name: pad.words.vector, at: placed(), colour: "blue", move }],
    readout() {
      const { matrix, value, text, secret } = pad.given, x = placed();
      const shifted = [minus(matrix[0], [value, 0]), minus(matrix[1], [0, value])];
      const parts = combination([text, isFlat() ? 0 : shareOf(apply(shifted, x))], ["x", "v"]);
      return [
        [`x = ${pair(x)}`, "blue"],
        [`Ax = ${pair(image())} = ${parts}`, "orange"],
        !secret && [pad.words[!norm(x) ? "zero" : isFlat() ? "no_basis" : "sheared"]],
      ];
    },
  };
});
