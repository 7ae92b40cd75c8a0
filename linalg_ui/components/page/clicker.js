// @ts-check
// A clicker's keys press the lecture's buttons, unless an animation has a stage to play first.
/** @type {Record<string, string>} */
const CLICKER = { PageDown: "next", PageUp: "previous", ArrowRight: "next", ArrowLeft: "previous" };
const USES_ARROWS = "input, textarea, canvas, .handle, [role=radio], [role=slider], [role=grid]";

/** @param {KeyboardEvent} event */
export function onClickerKey(event) {
  /** @type {(of: string) => HTMLElement | null} */
  const buttonOf = (of) => document.querySelector(`.st-key-${CLICKER[event.key]}-${of} button`);
  const ofQuickPoll = buttonOf("poll"), button = ofQuickPoll ?? buttonOf("scene");
  const target = /** @type {Element} */ (event.composedPath()[0]);
  const isTaken = event.key?.startsWith("Arrow") && target.closest?.(USES_ARROWS);
  if (!button || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  focused?.blur(); // sends a guess that is still being typed
  const offer = new CustomEvent("clicker", { detail: CLICKER[event.key], cancelable: true });
  if (ofQuickPoll || dispatchEvent(offer)) setTimeout(() => button.click());
}
