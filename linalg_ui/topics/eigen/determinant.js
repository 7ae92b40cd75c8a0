// @ts-check
/**
 * det(A − λI) from A's eigenvalues, each as [real, imaginary]. A complex pair gives its modulus twice.
 * @param {number[][]} eigenvalues @param {number} shift
 */
export const determinantAt = (eigenvalues, shift) =>
  eigenvalues.reduce(
    (total, [real, imag]) => total * (imag ? Math.hypot(real - shift, imag) : real - shift),
    1,
  );
