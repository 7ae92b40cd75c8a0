// A popover that closes drops its uploader, and with it a file that is still on its way.
// Streamlit closes none for a click within an overlay, so meanwhile the whole page counts as one.
import { mounted } from "../bridge.js";

const OVERLAY = "data-st-overlay-root";
const UPLOADER = "[data-testid=stPopoverBody] [data-testid=stFileUploader]";

export default mounted(() => {
  const letClose = () => document.body.removeAttribute(OVERLAY);

  function onFile({ target }) {
    if (target.closest?.(UPLOADER)) document.body.setAttribute(OVERLAY, "true");
  }

  function onPress({ target }) {
    const hasFailed = document.querySelector(`${UPLOADER} [data-testid=stFileChipIconError]`);
    if (hasFailed || target.closest?.("[data-testid=stFileChipDeleteBtn]")) letClose();
  }

  const listening = new AbortController(), options = { capture: true, signal: listening.signal };
  addEventListener("change", onFile, options);
  addEventListener("drop", onFile, options);
  addEventListener("pointerdown", onPress, options);
  return {
    update() {},
    destroy() {
      listening.abort();
      letClose();
    },
  };
});
