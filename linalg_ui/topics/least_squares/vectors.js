// @ts-check
// Gram–Schmidt that keeps up with a drag. Tests compare it with linalg_core/gram_schmidt.py.

/**
 * A column a, as its projection p on the earlier ones plus v, which is `length` times q.
 * `rank` is that of the earlier ones.
 * @typedef {Record<"a" | "p" | "v" | "q", number[]> & { length: number, rank: number }} Split
 */

// As shares of a column's length: the rounding of its dragged entries, and that of a dot product.
const DRAG_ROUNDING = 1e-11, DOT_ROUNDING = 1e-15;

/** @param {number[]} u @param {number[]} v */
export const inner = (u, v) => u.reduce((sum, x, i) => sum + x * v[i], 0);

/** @param {number[]} v */
export const sizeOf = (v) => Math.hypot(...v);

/**
 * Without the rounding that is left where terms cancel.
 * @param {number[]} weights @param {number[][]} vectors
 */
export const combined = (weights, vectors) =>
  vectors[0].map((_, row) => {
    const terms = vectors.map((v, i) => weights[i] * v[row]), sum = terms.reduce((s, x) => s + x);
    return Math.abs(sum) < DOT_ROUNDING * sizeOf(terms) ? 0 : sum;
  });

/** @param {number[][]} columns @param {number[] | null} lengths those of v, if they are known */
export function orthogonalise(columns, lengths = null) {
  /** @type {Split[]} */
  const splits = [];
  for (const [index, a] of columns.entries()) {
    const qs = splits.filter(({ length }) => length).map(({ q }) => q);
    const shares = qs.map((q) => inner(q, a))
      .map((share) => Math.abs(share) > DOT_ROUNDING * sizeOf(a) ? share : 0);
    const p = qs.length ? combined(shares, qs) : a.map(() => 0);
    const v = combined([1, -1], [a, p]), size = sizeOf(v);
    const length = lengths?.[index] ?? (size > DRAG_ROUNDING * sizeOf(a) ? size : 0);
    splits.push({ a, p, v, q: v.map((x) => length && size && x / size), length, rank: qs.length });
  }
  return splits;
}
