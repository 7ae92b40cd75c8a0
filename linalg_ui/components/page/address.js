// @ts-check
// The only writer of the browser's history: one step of the visitor's is one entry.
import { Bridge } from "../bridge.js";
import { onClickerKey } from "./clicker.js";
import "./page.js";

/**
 * @typedef {object} Message What app/run.py sends.
 * @property {string} session
 * @property {number} run
 * @property {number} gesture
 * @property {string} place
 * @property {string} language
 * @property {boolean} awaitsFragment
 * @property {{ address: string }} values
 */
/** @typedef {{ amends: true, address: string, run: number }} Amendment */

// People press and type as soon as a page shows, so shell.css hides it until keys are heard.
addEventListener("keydown", onClickerKey, true);
document.documentElement.classList.add("hears-keys");

// Streamlit writes a page's path and its query as two entries, and in either order.
const pushEntry = History.prototype.pushState.bind(history, null, "");
const replaceEntry = History.prototype.replaceState.bind(history, null, "");
history.pushState = history.replaceState = () => {};

// The history belongs to the tab, so this outlives any one mount.
const bridge = new Bridge();
/** @type {{ session: string | null, run: number, place: string | null }} */
let shown = { session: null, run: 0, place: null };
/** @type {Amendment | null} One that was mounted before the address that it amends. */
let early = null;
// The gesture that wrote the present entry, and may rewrite it.
let author = 0;

const here = () => location.pathname.split("/").pop() + location.search + location.hash;

function report() {
  author = 0;
  bridge.change("address", here());
  const offer = new CustomEvent("travel", { detail: () => bridge.release(), cancelable: true });
  if (dispatchEvent(offer)) bridge.release(); // unless grid_keys.js has an edit to send first
}

/** @param {string} address @param {boolean} isNewStep */
function record(address, isNewStep, gesture = author) {
  const url = new URL(`./${address}`, location.href);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (name.startsWith("embed")) url.search += `${url.search && "&"}${name}=${value}`;
  }
  if (url.href === location.href) return;
  (isNewStep && !(gesture && gesture === author) ? pushEntry : replaceEntry)(url);
  author = gesture;
}

/**
 * Drawing the page changed its state, as when a vector is cut to fit. That is no new step.
 * @param {Amendment} amendment
 */
function amend(amendment) {
  const { address, run } = amendment;
  early = run > shown.run ? amendment : null;
  if (run === shown.run && !bridge.isAhead("address")) record(address, false);
}

/** @param {{ data: Message }} component */
function show(component) {
  const { session, run, gesture, place, language, awaitsFragment, values } = component.data;
  if (session === shown.session && run <= shown.run) return;
  const hasArrived = session !== shown.session || bridge.isAhead("address");
  if (!shown.session) addEventListener("popstate", report);
  // Streamlit keeps the scroll position across pages and scenes.
  if (shown.place && shown.place !== place) {
    document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
    /** @type {HTMLElement | null} */
    const closeMenu = document.querySelector(
      "[data-testid=stSidebar][data-collapsed=false] [data-testid=stSidebarCollapseButton] button",
    );
    closeMenu?.click(); // on a phone it would stay over the page
  }
  shown = { session, run, place };
  document.documentElement.lang = language;
  bridge.receive(component);
  if (bridge.isAhead("address")) return;
  if (awaitsFragment) report();
  else record(values.address, !hasArrived, gesture);
  if (early) amend(early);
}

/** @param {{ data: Message | Amendment }} component */
export default function (component) {
  if ("amends" in component.data) amend(component.data);
  else show(/** @type {{ data: Message }} */ (component));
}
