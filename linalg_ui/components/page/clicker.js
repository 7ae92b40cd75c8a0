// A clicker's keys press the lecture's buttons.
const CLICKER = { PageDown: "next", PageUp: "previous", ArrowRight: "next", ArrowLeft: "previous" };
const USES_ARROWS = "input, textarea, canvas, .handle, [role=radio], [role=slider], [role=grid]";

/** @param {KeyboardEvent} event */
export function onClickerKey(event) {
  const button = document.querySelector(`.st-key-${CLICKER[event.key]}-scene button`);
  const isTaken = event.key?.startsWith("Arrow") && event.composedPath()[0].closest?.(USES_ARROWS);
  if (!button || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  document.activeElement?.blur(); // sends a guess that is still being typed
  setTimeout(() => button.click());
}
