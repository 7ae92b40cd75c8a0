// What the page as a whole needs from the browser: its language, a clicker, and a place to keep
// the visitor's own lecture.
import { Bridge, mounted } from "./bridge.js";

const STORE = "linalg-explorer-lecture";
const CLICKER = { PageDown: "next", PageUp: "previous", ArrowRight: "next", ArrowLeft: "previous" };
const USES_ARROWS = "input, textarea, canvas, .handle, [role=radio], [role=slider], [role=grid]";

function onKey(event) {
  const button = document.querySelector(`.st-key-${CLICKER[event.key]}-scene button`);
  const isTaken = event.key?.startsWith("Arrow") && event.composedPath()[0].closest?.(USES_ARROWS);
  if (!button || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  document.activeElement?.blur(); // sends a guess that is still being typed
  setTimeout(() => button.click());
}

export default mounted(() => {
  const bridge = new Bridge();
  let session = null, place = null;
  addEventListener("keydown", onKey, true);
  return {
    update(component) {
      document.documentElement.lang = component.data.language;
      // Streamlit keeps the scroll position across pages and scenes.
      if (place && place !== component.data.place) {
        document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
      }
      place = component.data.place;
      const changed = bridge.receive(component), { lecture } = bridge.values;
      const isNewSession = session !== component.data.session;
      session = component.data.session;
      try {
        if (lecture && changed.length) localStorage.setItem(STORE, lecture);
        if (lecture || !isNewSession || !localStorage.getItem(STORE)) return;
        bridge.change("lecture", localStorage.getItem(STORE));
        bridge.release();
      } catch {
        // Storage may be closed to an embedded page; the lecture can still be saved as a file.
      }
    },
    destroy: () => removeEventListener("keydown", onKey, true),
  };
});
