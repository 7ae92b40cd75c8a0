// @ts-check
// Numbers as a teacher writes them. Tests compare this with writing/notation.py, so that a number
// looks the same during a drag as it does once Python has answered.

/** @param {number} index */
export const subscript = (index) => String(index).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[+digit]);

/** @param {number} power */
export const superscript = (power) =>
  String(power).replace("-", "⁻").replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+digit]);

/** "-1.2e-7" becomes −1.2×10⁻⁷. @param {string} text */
export function typeset(text) {
  return text
    .replace(/e(.+)/i, (_, power) => `×10${superscript(+power)}`)
    .replace(/^(-?)1×/, "$1")
    .replace("-", "−");
}

/**
 * Rounds the exact binary value, and a tie to the even digit, as Python does and toFixed does not.
 * @param {number} value @param {number} places @param {"standard" | "scientific"} notation
 */
function roundedText(value, places, notation = "standard") {
  return new Intl.NumberFormat("en", {
    notation,
    minimumFractionDigits: places,
    maximumFractionDigits: places,
    roundingMode: "halfEven",
    useGrouping: false,
  }).format(/** @type {`${number}`} */ (value.toPrecision(100)));
}

/**
 * No −0, no 2.9999999 and no 1e-7. Trailing zeros say that the number was rounded.
 * @param {number} value
 */
export function numeral(value, places = 3) {
  if (!Number.isFinite(value)) return "∞";
  if (value === 0) return "0";
  // A short number is a few digits, apart from rounding in its last bits, and is written in full.
  const tidy = Number(value.toPrecision(14));
  const [mantissa, exponent] = tidy.toExponential().split("e");
  const digits = mantissa.replace(/\D/g, "").length, power = Number(exponent);
  const isShort = digits <= 6 || (Number.isInteger(tidy) && power < 12);

  if (power < -4 || power >= (isShort && digits > 4 ? 12 : 9)) {
    if (isShort) return typeset(tidy.toExponential());
    return typeset(roundedText(value, Math.max(places - 1, 2), "scientific"));
  }
  const decimals = digits - 1 - power;
  if (isShort && decimals <= Math.max(places + 1, 1 - power)) return typeset(String(tidy));
  // A large number gives up decimals, and a small one keeps two digits.
  return typeset(roundedText(value, Math.max(places - Math.max(power - 2, 0), 1 - power, 0)));
}

/** @param {number[]} point */
export const pair = ([x, y], places = 2) => `(${numeral(x, places)}, ${numeral(y, places)})`;

/** Never rounded to all or nothing. @param {number} share */
export function percentage(share) {
  if (share > 1e-15 && share < 0.0005) return "< 0.1%";
  if (share >= 0.9995 && share < 1 - 1e-15) return "> 99.9%";
  return `${Number(roundedText(100 * share, 1))}%`;
}
