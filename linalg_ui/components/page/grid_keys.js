// @ts-check
// Makes the data editor safe to type into at any speed.
//
// Left alone, it closes a cell on a timer and opens one after a download, and keys that come in
// between are lost; drawing a chart makes that gap long. So keys wait here in a queue, and each is
// given to the grid once it is ready. Tab also goes on to the next row, and the next grid.
const GRID = "[class*=st-key-grid-] .stDataFrame";
const TAB_STOPS = ":is(a[href], button, input, summary, canvas):not(:disabled)";
const MOVES = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End"];
const COMMANDS = ["Tab", "Enter", "Escape", "Backspace", "Delete", ...MOVES];
// The grid tells which cell is selected this long after the selection has moved.
const SELECTION_DELAY = 260;

/** @type {(() => Promise<unknown>)[]} */
const waiting = [];
/** @type {Element | null} The grid that had the focus last. Its open cell lies outside it. */
let grid = document.activeElement?.closest(GRID) ?? null;
/** @type {Element | null} What had the focus last, unless the visitor has since clicked away. */
let focused = null;
/** @type {Element | null} The grid that believes that the mouse is over it. */
let hovered = null;
let movedAt = 0;
let keysWaiting = 0;
let isPasting = false;
let isTouched = false;

const openCell =
  () => /** @type {HTMLElement | null} */ (document.querySelector("#portal .gdg-input"));
const nextFrame = () => new Promise(requestAnimationFrame);
const twoFrames = () => nextFrame().then(nextFrame);

/** @param {EventTarget | null} target */
const isInGrid = (target) =>
  Boolean(grid?.contains(/** @type {Node} */ (target)) || (grid && target === openCell())) ||
  (target === document.body && hasDroppedFocus());

/** A cell that scrolls out of view is removed, and takes the focus with it. */
const hasDroppedFocus = () => Boolean(grid?.isConnected && focused && !focused.isConnected);

/** @param {() => unknown} isReady */
async function until(isReady) {
  const deadline = performance.now() + 15_000;
  await Promise.resolve(); // React draws in a microtask
  while (!isReady() && performance.now() < deadline) await nextFrame();
}

/** Whether the grid acted on the key. @param {string} key */
function press(key, shiftKey = false) {
  const event = new KeyboardEvent("keydown", { key, shiftKey, bubbles: true, cancelable: true });
  (openCell() ?? grid?.querySelector("canvas"))?.dispatchEvent(event);
  return event.defaultPrevented;
}

/** A press beside the grid closes the cell and sends it at once, and moves no selection. */
async function closeCell() {
  document.body.dispatchEvent(new Event("contextmenu"));
  await until(() => !openCell());
}

async function abandonCell() {
  press("Escape");
  await until(() => !openCell());
}

/** A grid selects a cell only while the mouse is over it, and its first cell on taking the focus. */
async function wake() {
  const canvas = grid?.querySelector("canvas");
  if (!canvas || hovered === grid || openCell()) return;
  const { x, y } = canvas.getBoundingClientRect();
  const move = { clientX: x + 5, clientY: y + 5, pointerType: "mouse", bubbles: true };
  // Nothing tells when the grid has noticed the mouse, but in the end it tells what it has selected.
  for (let tries = 0; tries < 8; tries++) {
    canvas.dispatchEvent(new PointerEvent("pointermove", move));
    await twoFrames();
    canvas.blur();
    canvas.focus({ preventScroll: true });
    await new Promise((done) => setTimeout(done, SELECTION_DELAY));
    if (canvas.querySelector("[aria-selected=true]")) return;
  }
}

/** Moves on by one cell, and from the last to whatever follows the grid. @param {boolean} back */
function tab(back) {
  const [along, across, end] = back
    ? ["ArrowLeft", "ArrowUp", "End"]
    : ["ArrowRight", "ArrowDown", "Home"];
  if (press(along)) return;
  if (!press(across)) {
    const stops = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(TAB_STOPS))]
      .filter((stop) => stop.tabIndex >= 0 && stop.checkVisibility());
    const from = stops.findIndex((stop) => (grid ?? document.activeElement)?.contains(stop));
    const next = stops[from + (back ? -1 : 1)];
    next?.focus();
    grid = next?.closest(GRID) ?? null;
  }
  waiting.splice(1, 0, () => give(end, false));
}

/** @param {string} key @param {boolean} shift */
async function give(key, shift) {
  await wake();
  if (key === "Tab" || (key === "Enter" && openCell())) {
    if (openCell()) await closeCell();
    if (key === "Enter" && isTouched) return settle(); // a finger chooses the next cell itself
    await wake();
    if (key === "Tab") tab(shift);
    else press(shift ? "ArrowUp" : "ArrowDown");
  } else if (openCell() && key === "Escape") {
    return abandonCell();
  } else if (openCell()) {
    openCell()?.focus();
    if (key.length === 1) document.execCommand("insertText", false, key);
    if (key === "Backspace") document.execCommand("delete");
  } else if (press(key, shift) && (key.length === 1 || key === "Enter")) {
    await until(() => openCell() === document.activeElement);
  }
  await settle();
}

async function settle() {
  movedAt = performance.now();
  await Promise.resolve();
  const scroller = grid?.querySelector(".dvn-scroller");
  const scrolls = scroller &&
    (scroller.scrollWidth > scroller.clientWidth || scroller.scrollHeight > scroller.clientHeight);
  // A cell takes no key until it has scrolled into view.
  if (scrolls && !openCell()) await twoFrames();
}

/** @param {() => Promise<unknown>} action */
async function inTurn(action) {
  if (waiting.push(action) > 1) return;
  while (waiting.length) await waiting[0]().finally(() => waiting.shift());
}

/** The grid's own listener may hear a paste first, but ignores it while it has no focus. */
function lookAway() {
  const canvas = grid?.querySelector("canvas");
  /** @type {HTMLElement} */ (document.activeElement).blur();
  isPasting = true;
  setTimeout(() => {
    isPasting = false;
    if (document.activeElement === document.body) canvas?.focus({ preventScroll: true });
  }, 50);
}

/** @param {KeyboardEvent} event */
function onGridKey(event) {
  const { key, shiftKey } = event;
  if (event.target === document.body && hasDroppedFocus()) {
    const dropped = focused;
    grid?.querySelector("canvas")?.focus({ preventScroll: true });
    focused = dropped; // so that this key still counts as the grid's
  }
  const isPaste = (event.ctrlKey || event.metaKey) && event.code === "KeyV" ||
    shiftKey && key === "Insert";
  if (isPaste && isInGrid(event.target) && !openCell()) lookAway();
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!event.isTrusted || event.isComposing || event.keyCode === 229 || isShortcut) return;
  if (key?.length !== 1 && !COMMANDS.includes(key)) return;
  if (!waiting.length) {
    if (!isInGrid(event.target)) return;
    if (event.target === openCell() && !["Tab", "Enter", "Escape"].includes(key)) return;
  }
  event.stopImmediatePropagation();
  event.preventDefault();
  keysWaiting++;
  inTurn(() => give(key, shiftKey).finally(() => keysWaiting--));
}

/** It would select another cell under the keys that still wait. @param {Event} event */
function clickInTurn(event) {
  const target = /** @type {Element} */ (event.target);
  if (!event.isTrusted || !keysWaiting || !target.closest(GRID)) return;
  event.stopImmediatePropagation();
  event.preventDefault();
  inTurn(() => {
    target.dispatchEvent(new PointerEvent(event.type, event));
    return twoFrames();
  });
}

/**
 * Python reads what is pasted, since the grid would keep only what fits.
 * @param {(paste: { grid: string, row: number, column: number, text: string }) => void} tellPython
 */
export function watchGrids(tellPython) {
  addEventListener("keydown", onGridKey, true);
  for (const type of ["pointerdown", "pointerup", "click"]) {
    addEventListener(type, clickInTurn, true);
  }
  // What was typed before Back was meant for the matrix that is being left.
  addEventListener("travel", (event) => {
    const isSent = () => performance.now() > movedAt + SELECTION_DELAY;
    if (!waiting.length && isSent()) return;
    event.preventDefault();
    inTurn(() => until(isSent).then(/** @type {CustomEvent} */ (event).detail));
  });
  addEventListener("focusin", ({ target }) => {
    focused = /** @type {Element} */ (target);
    /** @type {(node: Element | null) => Element | null} */
    const gridOf = (node) => (node && node === openCell() ? grid : node?.closest(GRID) ?? null);
    const next = gridOf(focused);
    // Keys that still wait were meant for the grid that a click is leaving.
    if (next || !waiting.length) grid = next;
    else inTurn(() => Promise.resolve(grid = gridOf(document.activeElement)));
  });
  // The grid stops moving its selection once it sees the mouse elsewhere.
  document.documentElement.addEventListener("pointermove", (event) => {
    const over = /** @type {Element} */ (event.target).closest(GRID);
    // Just after a click the grid has yet to take the focus, but the click is in the queue.
    const isInUse = waiting.length || isInGrid(document.activeElement);
    if (!over && !event.buttons && isInUse) event.stopPropagation();
    else hovered = over;
  });
  addEventListener("pointerup", ({ target, pointerType }) => {
    const clicked = /** @type {Element} */ (target).closest(GRID);
    isTouched = pointerType === "touch";
    if (!clicked) {
      focused = null;
      return;
    }
    [grid, movedAt] = [clicked, performance.now()];
    inTurn(twoFrames); // the grid takes the focus a frame after the click
  }, true);
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isOneCell = openCell() && !/[\t\n;&]|\]\s*,/.test(text.trim());
    if (!(isPasting || isInGrid(event.target)) || isOneCell || !text.trim()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const target = /** @type {Element} */ (grid);
    const name = target.closest("[class*=st-key-grid-]")?.className.match(/st-key-(grid-\S+)/)?.[1];
    inTurn(async () => {
      await until(() => performance.now() > movedAt + SELECTION_DELAY);
      const selected = target.querySelector("td[aria-selected=true]")?.id ?? "0-0";
      const [column, row] = selected.split("-").slice(-2).map(Number);
      if (name) tellPython({ grid: name, row, column, text });
      if (openCell()) await abandonCell();
    });
  }, true);
}
