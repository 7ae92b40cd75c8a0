// @ts-check
// A guess shows as "sending" until the server has heard it. Streamlit forgets a press that went into
// a dead connection, so until then it is repeated, which the room takes as one.

const SEND = "[class*=-send-guess]";
const REPEAT_MILLISECONDS = 3000, NOTICE_MILLISECONDS = 15_000;

let heard = 0, words = { sending: "", unsent: "" }, isChangedSince = false, isMissed = false;
/** @type {HTMLElement | null} The button of the guess that is on its way. */
let onItsWay = null;

/** @param {HTMLElement | null} box */
function mark(box) {
  onItsWay?.removeAttribute("data-sending");
  document.body.removeAttribute("data-unsent");
  box?.setAttribute("data-sending", words.sending);
  [onItsWay, isMissed] = [box, false];
}

/** @param {Event} event */
function onPress({ isTrusted }) {
  /** @type {HTMLElement | null} */
  const box = document.querySelector(SEND);
  if (!box || !isTrusted) return;
  isChangedSince = box === onItsWay;
  mark(box);
}

/** @type {(event: Event, selector: string) => unknown} */
const isIn = ({ target }, selector) => /** @type {Element} */ (target).closest?.(selector);
addEventListener("click", (event) => isIn(event, `${SEND} button`) && onPress(event), true);
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && isIn(event, ".st-key-followed .stTextInput")) onPress(event);
}, true);

function repeat() {
  if (isMissed) {
    mark(null);
    document.body.setAttribute("data-unsent", words.unsent);
    setTimeout(() => document.body.removeAttribute("data-unsent"), NOTICE_MILLISECONDS);
  }
  // A closed question or a restart takes the button away. The receipt may still be just behind.
  isMissed = onItsWay?.isConnected === false;
  onItsWay?.querySelector("button")?.click();
}
setInterval(repeat, REPEAT_MILLISECONDS);

/** @param {number} count How many presses the server has heard. @param {typeof words} given */
export function noteGuessesHeard(count, given) {
  // It may have heard only the first of two, so the second goes once more.
  if (count > heard && isChangedSince) repeat();
  else if (count > heard) mark(null);
  if (count > heard) isChangedSince = false;
  [heard, words] = [count, given];
}
