// @ts-check

/** @typedef {{ shapes?: { name?: string, x0: number }[], xaxis: { range: number[] } }} Layout */

/**
 * Slides the spectrum's line to rank k. Python redraws the chart once the slider is let go.
 * Plotly's own `relayout` takes several frames, so the drawn line is moved instead.
 * @param {number} k
 */
export function moveMarker(k) {
  /** @type {(Element & { layout?: Layout }) | null} */
  const chart = document.querySelector(".st-key-second-view .js-plotly-plot");
  const marker = chart?.layout?.shapes?.[0];
  const [drawn, label, plot] = [".shape-group", ".shape-label-text", ".nsewdrag"]
    .map((part) => chart?.querySelector(part));
  if (!chart?.layout || marker?.name !== "rank" || !drawn || !label || !plot) return;
  const [low, high] = chart.layout.xaxis.range; // in powers of ten
  const shift = Math.log10(k / marker.x0) / (high - low) * Number(plot.getAttribute("width"));
  drawn.setAttribute("transform", `translate(${shift})`);
  label.textContent = ` k = ${k} `;
  label.setAttribute("text-anchor", k < 100 ? "start" : "end");
}
