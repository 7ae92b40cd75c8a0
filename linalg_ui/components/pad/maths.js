// The 2×2 arithmetic that must keep up with a drag. Tests compare it with linalg_core.
export const ORIGIN = [0, 0];
export const IDENTITY = [[1, 0], [0, 1]];

export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
export const times = (a, factor) => [a[0] * factor, a[1] * factor];
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
export const cross = (a, b) => a[0] * b[1] - a[1] * b[0];
export const norm = (a) => Math.hypot(a[0], a[1]);
export const unit = (a) => times(a, 1 / norm(a));
export const transpose = (m) => [[m[0][0], m[1][0]], [m[0][1], m[1][1]]];
export const product = (m, n) => m.map((row) => transpose(n).map((column) => dot(row, column)));
export const scaled = (m, factor) => m.map((row) => times(row, factor));

/** The lowest and the highest corner of the box that holds these points. */
export const boundsOf = (points) =>
  [Math.min, Math.max].map((pick) => [0, 1].map((i) => pick(...points.map((p) => p[i]))));

/** m·v, without the rounding error that would print as 10⁻¹⁷. */
export function apply(m, v) {
  return m.map((row) => {
    const value = dot(row, v);
    return Math.abs(value) < 1e-14 * Math.abs(row[0] * v[0]) ? 0 : value;
  });
}

export const snap = (value, step) => +(Math.round(value / step) * step).toPrecision(14) + 0;

/** Real eigenvalues with their lines, largest first; none for a multiple of I. */
export function eigenlines([[a, b], [c, d]]) {
  const middle = (a + d) / 2, half = (a - d) / 2;
  const noise = 1e-13 * (half * half + Math.abs(b * c));
  const square = half * half + b * c;
  if (square < -noise || (!b && !c && !half)) return [];
  const gaps = square <= noise ? [0] : [Math.sqrt(square), -Math.sqrt(square)];
  return gaps.map((gap) => {
    const candidates = [[b, gap - half], [gap + half, c]];
    const direction = unit(
      norm(candidates[0]) > norm(candidates[1]) ? candidates[0] : candidates[1],
    );
    const value = Math.abs(middle + gap) < 1e-13 * Math.abs(gap) ? 0 : middle + gap;
    return { value, direction: times(direction, Math.sign(direction[0] || direction[1])) };
  });
}

/** Both axes of a symmetric matrix, even where every direction is one. */
export function symmetricAxes(m) {
  const lines = eigenlines(m);
  return lines.length === 2 ? lines : IDENTITY.map((direction) => ({ value: m[0][0], direction }));
}

/** The matrix reached `time` moves into a run of moves; see linalg_core/motion.py. */
export function afterMoves(moves, time) {
  return moves.reduce((total, { kind, matrix, angle, growth }, index) => {
    const t = Math.min(Math.max(time - index, 0), 1);
    const [keep, take] = kind === "turn"
      ? times([Math.cos(t * angle), Math.sin(t * angle)], growth ** t)
      : [1 - t, t];
    return product(IDENTITY.map((row, r) => plus(times(row, keep), times(matrix[r], take))), total);
  }, IDENTITY);
}

export function powerIterates(m, start, steps) {
  const iterates = [unit(start)];
  while (iterates.length <= steps) {
    const image = apply(m, iterates.at(-1));
    if (!norm(image)) break;
    iterates.push(unit(image));
  }
  return iterates;
}

/** The mean and the sums of products of deviations from it. */
export function scatter(points) {
  const first = points[0];
  const shift = times(
    points.reduce((sum, p) => plus(sum, minus(p, first)), ORIGIN),
    1 / points.length,
  );
  const deviations = points.map((point) => minus(minus(point, first), shift));
  return { mean: plus(first, shift), sums: sumsOfProducts(deviations) };
}

export function sumsOfProducts(points) {
  const sum = (i, j) => points.reduce((total, point) => total + point[i] * point[j], 0);
  return [[sum(0, 0), sum(0, 1)], [sum(0, 1), sum(1, 1)]];
}

export function principalAxes(points, standardize, ddof) {
  const { mean, sums } = scatter(points);
  const covariance = scaled(sums, 1 / Math.max(points.length - ddof, 1));
  const scale = [0, 1].map((i) => (standardize && Math.sqrt(covariance[i][i])) || 1);
  const analysed = covariance.map((row, r) => row.map((entry, c) => entry / (scale[r] * scale[c])));
  const axes = symmetricAxes(analysed).map((axis) => ({ ...axis, value: Math.max(axis.value, 0) }));
  return { mean, scale, axes };
}

/** The least-squares polynomial as a function, built from polynomials orthogonal on the points. */
export function fitPolynomial(points, degree) {
  const xs = points.map(([x]) => x),
    low = Math.min(...xs),
    reach = (Math.max(...xs) - low) / 2 || 1;
  const inRange = (x) => (x - low) / reach - 1, ts = xs.map(inRange), terms = [];
  const total = (term) => ts.reduce((sum, t, i) => sum + term(t, i), 0);
  let gaps = points.map(([, y]) => y),
    before = ts.map(() => 0),
    now = ts.map(() => 1),
    lastSize = 1;
  for (let left = Math.min(degree + 1, new Set(xs).size); left > 0; left--) {
    const size = total((_, i) => now[i] ** 2), weight = total((_, i) => gaps[i] * now[i]) / size;
    const shift = total((t, i) => t * now[i] ** 2) / size, drop = size / lastSize;
    terms.push({ weight, shift, drop });
    gaps = gaps.map((gap, i) => gap - weight * now[i]);
    [before, now, lastSize] = [
      now,
      ts.map((t, i) => (t - shift) * now[i] - drop * before[i]),
      size,
    ];
  }
  return (x) => {
    let sum = 0, previous = 0, current = 1;
    for (const { weight, shift, drop } of terms) {
      sum += weight * current;
      [previous, current] = [current, (inRange(x) - shift) * current - drop * previous];
    }
    return sum;
  };
}
