// @ts-check
// Keeps the visitor's point among the contours in step with a drag of their line.
// See `squares_by_line` in figures.py.
import { fill } from "../../components/dom.js";

/** @typedef {{ origin: number, ownName: string, shown?: string }} Bowl */

/** @param {number[][]} ends Two points of the line. @param {string} sum Its sum of squares. */
export function markOwnLine(ends, sum) {
  /** @type {(Element & { data: object[], layout?: { meta?: Bowl } }) | null} */
  const chart = document.querySelector(".st-key-second-view .js-plotly-plot");
  const meta = chart?.layout?.meta;
  if (!meta || meta.shown === String(ends)) return;
  meta.shown = String(ends);
  const [[x0, y0], [x1, y1]] = ends, slope = (y1 - y0) / (x1 - x0);
  const mark = {
    x: [[slope]],
    y: [[y0 + slope * (meta.origin - x0)]],
    name: fill(meta.ownName, { sum }),
  };
  Reflect.get(globalThis, "Plotly").restyle(chart, mark, chart.data.length - 1);
}
