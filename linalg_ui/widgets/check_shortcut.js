// @ts-check
// Brings the fold "Check my work" to the top of the window, once it has opened.
const MOST_FRAMES = 120;

export default async function () {
  for (let frame = 0; frame < MOST_FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    const fold = document.querySelector(".st-key-own-task")?.closest("details");
    // While it opens, it hides its overflow and the page is too short to scroll that far.
    if (fold?.open && fold.style.overflow !== "hidden") return fold.scrollIntoView();
  }
}
