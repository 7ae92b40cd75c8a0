// Shrinks a large photo before Streamlit's uploader sees it, which spares the Wi-Fi and the
// server's memory. Whatever this browser cannot decode goes as it is.
import { mounted } from "../bridge.js";

const SMALL_BYTES = 500_000;
const JPEG_QUALITY = 0.95;
const UPLOADER = ".st-key-photo-upload";

function drawn(source, width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen.imageSmoothingQuality = "high";
  pen.drawImage(source, 0, 0, width, height);
  return canvas;
}

/** By halves, since some browsers skip pixels in a longer step. */
function scaled(bitmap, side) {
  const factor = side / Math.max(bitmap.width, bitmap.height);
  const [width, height] = [bitmap.width, bitmap.height]
    .map((length) => Math.max(Math.round(length * factor), 1));
  return [4, 2, 1]
    .filter((times) => times === 1 || times * factor <= 0.5)
    .reduce((source, times) => drawn(source, times * width, times * height), bitmap);
}

async function shrunk(file, side) {
  const start = new Uint8Array(await file.slice(0, 32).arrayBuffer());
  const signature = String.fromCharCode(...start);
  // Browsers disregard the turn that a WebP's EXIF asks for.
  if (signature.includes("WEBPVP8X") && start[20] & 8) return file;
  const bitmap = await createImageBitmap(file, { imageOrientation: "from-image" });
  try {
    const { width, height } = bitmap;
    if (Math.max(width, height) <= side) return file;
    const canvas = scaled(bitmap, side), pen = canvas.getContext("2d");
    // A browser that is short of memory draws nothing, and does not say so.
    if (!pen.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)) return file;
    Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: "white" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    // JPEG's ripples would raise the rank of a drawing.
    const type = /^(.PNG|GIF|BM|II|MM)/.test(signature) ? "image/png" : "image/jpeg";
    const blob = await new Promise((done) => canvas.toBlob(done, type, JPEG_QUALITY));
    // chooser.py reads the size from this name.
    return new File([blob], `shrunk-from-${width}x${height}.${type.slice(6)}`, { type });
  } finally {
    bitmap.close();
  }
}

export default mounted(() => {
  let side, latest = null, isPassingOn = false;

  async function intercept(event) {
    const files = event.dataTransfer?.files ?? event.target.files;
    if (isPassingOn || !event.target.closest?.(UPLOADER) || files?.length !== 1) return;
    const file = latest = files[0];
    if (file.size <= SMALL_BYTES) return;
    event.preventDefault();
    event.stopPropagation();
    const nearest = event.target.closest(UPLOADER).querySelector("input");
    const transfer = new DataTransfer();
    transfer.items.add(await shrunk(file, side).catch(() => file));
    const input = document.querySelector(`${UPLOADER} input`) ?? nearest;
    if (file !== latest) return;
    input.files = transfer.files;
    isPassingOn = true;
    input.dispatchEvent(new Event("change", { bubbles: true }));
    isPassingOn = false;
  }

  const listening = new AbortController();
  for (const name of ["change", "drop"]) {
    addEventListener(name, intercept, { capture: true, signal: listening.signal });
  }
  return { update: ({ data }) => (side = data.side), destroy: () => listening.abort() };
});
