export function element(parent, tag, attributes = {}) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  parent.append(node);
  return node;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export function fill(template, values = {}) {
  return template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export const subscript = (k) => String(k).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[digit]);

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** As a teacher writes it: no −0, no 2.9999999 and no 1e-7. */
export function numeral(value, places = 2, scientificDigits = 3) {
  const size = Math.abs(value);
  if (size === 0) return "0";
  const sign = value < 0 ? "−" : "";
  if (size >= 1e10 || size < 1e-4) {
    const [digits, power] = size.toExponential(Math.max(scientificDigits - 1, 0)).split("e");
    const raised = String(+power).replace("-", "⁻").replace(/\d/g, (d) => SUPERSCRIPTS[d]);
    return `${sign}${+digits === 1 ? "" : `${+digits}×`}10${raised}`;
  }
  const rounded = size.toFixed(Math.max(places, 1 - Math.floor(Math.log10(size))));
  // Trailing zeros stay only where they say that the number was rounded.
  return sign + (Math.abs(rounded - size) < 1e-9 * size ? +rounded : rounded);
}

export const pair = ([x, y], places = 2) => `(${numeral(x, places)}, ${numeral(y, places)})`;

export function percentage(share) {
  if (share >= 0.9995 && share < 1 - 1e-12) return "> 99.9%";
  return `${+(100 * share).toFixed(1)}%`;
}
