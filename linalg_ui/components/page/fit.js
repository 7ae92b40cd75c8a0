// @ts-check
// Sets the projector's board, or a list of choices, in the largest type at which nothing is cut off.
const SMALLEST = 0.3, SHRINKING = 0.93;

function fit() {
  /** @type {HTMLElement | null} */
  const board = document.querySelector(
    ".st-key-board, :is(.st-key-picture, .st-key-outcome):has(.st-key-bars, .st-key-action)",
  );
  if (!board) return;
  for (let scale = 1; scale > SMALLEST; scale *= SHRINKING) {
    board.style.setProperty("--fit", String(scale));
    if (board.scrollHeight <= board.clientHeight && board.scrollWidth <= board.clientWidth) return;
  }
}

// Formulas are typeset a moment after their text has come, and their fonts may come later still.
new MutationObserver(fit).observe(document.body, {
  childList: true,
  characterData: true,
  subtree: true,
});
addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);

export default function () {
  fit();
}
