// @ts-check
// Keeps the 3D chart of xᵀAx in step with a drag. It is drawn along the eigenvectors, so the two
// eigenvalues are all that it needs. See `surface` in topics/symmetric/figures.py.

/**
 * @typedef {object} Mesh
 * @property {number[]} values The eigenvalues that the chart shows now.
 * @property {number} spokes
 * @property {number[]} rings
 * @property {number} longest
 * @property {number} height
 * @property {number} unit
 * @property {number} middle
 */

/** @param {number[]} values */
export function reshapeQuadric(values) {
  /** @type {(Element & { layout: { meta?: Mesh } }) | null} */
  const chart = document.querySelector(".st-key-space-quadric .js-plotly-plot:has(canvas)");
  const meta = chart?.layout.meta, largest = Math.max(...values.map(Math.abs));
  if (!meta || !largest || String(meta.values) === String(values)) return;
  meta.values = values;
  const [first, second] = values.map((value) => value / largest);

  const directions = Array.from({ length: meta.spokes + 1 }, (_, i) => {
    const angle = 2 * Math.PI * i / meta.spokes;
    return [Math.cos(angle), Math.sin(angle)];
  });
  const radii = directions.map(([u, v]) => {
    const steepness = Math.abs(first) * u * u + Math.abs(second) * v * v;
    return Math.min(steepness ** -0.5, meta.longest / Math.max(Math.abs(u), Math.abs(v)));
  });
  const quarter = meta.spokes / 4, size = Math.sqrt(radii[0] * radii[quarter]);
  const spokes = directions.map((direction, i) =>
    meta.rings.map((ring) => direction.map((value) => value * ring * radii[i] / size))
  );
  /** @param {number[]} point */
  const f = ([u, v]) => first * u * u + second * v * v;
  const heights = spokes.flat().map(f), high = Math.max(...heights), low = Math.min(...heights);
  /** @param {number} coordinate */
  const placed = (coordinate) => meta.unit * coordinate + meta.middle;
  /** @param {number} height */
  const lifted = (height) => placed(meta.height * (height - (high + low) / 2) / (high - low));

  /** @param {number} index */
  const across = (index) => [...spokes[index + 2 * quarter].toReversed(), ...spokes[index]];
  const lines = [spokes.map((spoke) => spoke[spoke.length - 1]), across(0), across(quarter), [[
    0,
    0,
  ]]];
  /** @param {(point: number[]) => number} part */
  const each = (part) => [spokes.map((spoke) => spoke.map(part)), ...lines.map((l) => l.map(part))];
  const z = each((point) => lifted(f(point)));
  Reflect.get(globalThis, "Plotly").restyle(
    chart,
    {
      x: each(([u]) => placed(u)),
      y: each(([, v]) => placed(v)),
      z,
      cmid: [lifted(0), ...lines.map(() => undefined)],
    },
    z.map((_, index) => index),
  );
}
