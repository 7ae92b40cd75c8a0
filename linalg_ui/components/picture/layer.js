// One rank-1 layer, from the factors that Frames holds: a { weight, left, right } for each channel.

// A layer's rare peaks may be clipped, or the rest of it would be too faint to see.
const TYPICAL_SIZES_SHOWN = 3.5;

const lengthOf = (vector) => Math.sqrt(vector.reduce((sum, entry) => sum + entry * entry, 0));
const peakOf = (vector) => vector.reduce((peak, entry) => Math.max(peak, Math.abs(entry)), 0);

/** σ and unit vectors. The SVD leaves each channel's signs open; here they are made to agree. */
export function singularTriples(layer) {
  let guide = null;
  return layer.map(({ weight, left, right }) => {
    const agreement = right.reduce((sum, entry, i) => sum + entry * (guide?.[i] ?? 1), 0);
    const [u, v] = [left, right].map((vector) => {
      const factor = (agreement < 0 ? -1 : 1) / lengthOf(vector);
      return Float32Array.from(vector, (entry) => entry * factor);
    });
    if (weight) guide ??= v;
    return { sigma: weight * lengthOf(left) * lengthOf(right), u, v };
  });
}

/** By how much a layer of both signs is magnified about mid-grey. */
export function layerGain(triples) {
  const size = Math.max(
    ...triples.map(({ sigma, u, v }) =>
      sigma * Math.min(peakOf(u) * peakOf(v), TYPICAL_SIZES_SHOWN / Math.sqrt(u.length * v.length))
    ),
  );
  return Math.max(Math.round(Number((127 / size).toPrecision(2))), 1);
}

/** Writes zero + gain·σuvᵀ into opaque RGBA bytes. */
export function paintLayer(bytes, triples, zero, gain) {
  for (let channel = 0; channel < 3; channel++) {
    const { sigma, u, v } = triples[channel] ?? triples[0];
    let at = channel;
    for (const entry of u) {
      const factor = gain * sigma * entry;
      for (let x = 0; x < v.length; x++, at += 4) bytes[at] = zero + factor * v[x];
    }
  }
  for (let at = 3; at < bytes.length; at += 4) bytes[at] = 255;
}

/** Each vector as an SVG path, with its index across 0…1 and its entries within ±1. */
export function profiles(vectors) {
  const peak = Math.max(...vectors.map(peakOf));
  return vectors.map((vector) => {
    const steps = Array.from(
      vector,
      (entry, i) => `V${(-entry / peak).toFixed(3)}H${((i + 1) / vector.length).toFixed(4)}`,
    );
    return `M0 0${steps.join("")}V0`;
  });
}
