// @ts-check
// Scrolls to a viewer or a film that has just been added. The grid has no way to be told to.
const RATINGS = ".st-key-ratings .stDataFrame";
const PATIENCE = 10_000;

/** @typedef {{ rows: number, columns: number, generation: number }} Shape */
/** @type {Shape | undefined} */
let before;

/** The grid's scrolling box, once the grid has this shape. @param {Shape} shape */
async function scrollerWith({ rows, columns }) {
  const deadline = performance.now() + PATIENCE;
  // The grid counts its own header as a row.
  const table = `${RATINGS} [aria-rowcount="${rows + 1}"][aria-colcount="${columns}"]`;
  while (!document.querySelector(table) && performance.now() < deadline) {
    await new Promise(requestAnimationFrame);
  }
  return document.querySelector(`${RATINGS} .dvn-scroller`);
}

/** @param {{ data: Shape }} component */
export default function ({ data: now }) {
  const last = before?.generation === now.generation ? before : now;
  const [isTaller, isWider] = [now.rows > last.rows, now.columns > last.columns];
  before = now;
  if (isTaller === isWider) return; // nothing was added, or a whole table was pasted
  scrollerWith(now).then((scroller) => {
    scroller?.scrollTo(isTaller ? { top: 1e6, left: 0 } : { top: 0, left: 1e6 });
    scroller?.closest(".st-key-ratings")?.scrollIntoView({ block: "nearest" });
  });
}
