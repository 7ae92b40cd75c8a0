// @ts-check
// What every page needs from the browser. It belongs to the tab, and outlives any one mount.
import { Bridge } from "../bridge.js";
import { element } from "../dom.js";
import { watchGrids } from "./grid_keys.js";
import { LectureStore } from "./lecture_store.js";

/** @import { LibraryMessage } from "./lecture_store.js" */

const bridge = new Bridge();

/** @param {string} name @param {unknown} value */
function tell(name, value) {
  bridge.change(name, value);
  bridge.release();
}

const lectureStore = new LectureStore(
  (report) => tell("library", report),
  () => bridge.isAhead("library"),
);
watchGrids((paste) => tell("paste", paste));

// A double click's second half would land on the button's next subject. See widgets/press.py.
addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const isRepeat = event.detail > 1 && target.closest?.("[class*=-about-] button");
  if (!isRepeat) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);

// On plain http, as in a classroom, there is no clipboard for Streamlit's copy buttons to write to.
if (!navigator.clipboard) {
  /** @param {string} text */
  const writeText = (text) => {
    const copied = element(document.body, "pre", { style: "position: fixed; user-select: text" });
    copied.textContent = text;
    getSelection()?.selectAllChildren(copied);
    const isCopied = document.execCommand("copy");
    copied.remove();
    return isCopied ? Promise.resolve() : Promise.reject(new Error("The browser would not copy"));
  };
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}

const app = /** @type {HTMLElement} */ (document.querySelector("[data-test-connection-state]"));

// A session that has expired knows no widget until it has run once, and would drop a click. So
// the page runs as soon as the connection is back, and takes no click until it has.
new MutationObserver(() => {
  if (app.dataset.testConnectionState !== "CONNECTED") return;
  document.body.classList.add("waking");
  tell("awake", true);
}).observe(app, { attributeFilter: ["data-test-connection-state"] });

// Otherwise the first key in a grid waits for this script, behind those of the charts.
const cellEditor = element(document.head, "link", { rel: "modulepreload" });

/** @param {{ data: { session: string, cellEditor: string, library: LibraryMessage } }} component */
export default function (component) {
  if (!cellEditor.href) cellEditor.href = component.data.cellEditor;
  bridge.receive(component);
  if (!bridge.isAhead("awake")) document.body.classList.remove("waking");
  lectureStore.update(component.data.session, component.data.library);
}
