// @ts-check
// A guess shows as "sending" until the server has heard it. Streamlit forgets a press that went into
// a dead connection, so until then it is repeated, which the room takes as one.

const SEND = "[class*=-send-guess]";
const REPEAT_MILLISECONDS = 3000;

let heard = 0, label = "", isChangedSince = false;

const onItsWay = () => /** @type {HTMLElement | null} */ (document.querySelector("[data-sending]"));

/** @param {Event} event */
function onPress({ isTrusted }) {
  /** @type {HTMLElement | null} */
  const box = document.querySelector(SEND);
  if (!box || !isTrusted) return;
  isChangedSince = box === onItsWay();
  box.dataset.sending = label;
}

/** @type {(event: Event, selector: string) => unknown} */
const isIn = ({ target }, selector) => /** @type {Element} */ (target).closest?.(selector);
addEventListener("click", (event) => isIn(event, `${SEND} button`) && onPress(event), true);
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && isIn(event, ".st-key-followed .stTextInput")) onPress(event);
}, true);

const repeat = () => onItsWay()?.querySelector("button")?.click();
setInterval(repeat, REPEAT_MILLISECONDS);

/** @param {number} count How many presses the server has heard. @param {string} words */
export function noteGuessesHeard(count, words) {
  // It may have heard only the first of two, so the second goes once more.
  if (count > heard && isChangedSince) repeat();
  else if (count > heard) onItsWay()?.removeAttribute("data-sending");
  if (count > heard) isChangedSince = false;
  [heard, label] = [count, words];
}
