// @ts-check
// A page that has been scrolled down to a button would hide what that button brings.
let shown = "";

/** @param {{ data: unknown }} component */
export default function ({ data }) {
  if (String(data) !== shown) document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
  shown = String(data);
}
