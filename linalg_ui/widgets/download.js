// @ts-check
// Streamlit would save the file of the page's last run, without an edit that is still on its way.
// So a click first asks for a run, which follows that edit, and is repeated once Python answers.

// A grid holds an edit back for 150 ms. A text box sends its own as it loses the focus.
const GRID_DELAY = 200;

/**
 * @typedef {object} Component
 * @property {ShadowRoot} parentElement
 * @property {{ answered?: number }} data
 * @property {(name: string, value: number) => void} setStateValue
 */

/** @type {WeakMap<ShadowRoot, number>} The click that each download has yet to hear about. */
const asked = new WeakMap();

/** @param {Component} component */
export default function ({ parentElement, data, setStateValue }) {
  const box = /** @type {HTMLElement} */ (parentElement.host.closest("[class*=st-key-download-]"));

  function ask() {
    const time = Date.now();
    asked.set(parentElement, time);
    setStateValue("asked", time);
  }

  /** @param {MouseEvent} click */
  function holdBack(click) {
    if (!click.isTrusted || !parentElement.isConnected) return;
    click.stopImmediatePropagation();
    if (click.detail < 2) setTimeout(ask, GRID_DELAY);
  }

  if (!asked.has(parentElement)) {
    asked.set(parentElement, 0);
    box.addEventListener("click", holdBack, true);
  } else if (asked.get(parentElement) === data.answered) {
    asked.set(parentElement, 0);
    box.querySelector("button")?.click();
  }
}
