// @ts-check
// A phone that has been scrolled down to its button would miss the next question or its verdict.
let shown = "";

/** @param {{ data: unknown }} component */
export default function ({ data }) {
  if (String(data) !== shown) document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
  shown = String(data);
}
