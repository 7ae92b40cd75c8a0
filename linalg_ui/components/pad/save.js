// @ts-check
// The readout, the equation and the handles lie over the canvas. A saved figure needs them on it.
import { saveFile } from "../dom.js";

/** @import { Surface } from "./surface.js" */

// In pixels: sharp across a whole slide.
export const SAVED_WIDTH = 2400;

/** Word by word, so that each stands where the browser has put it.
 * @param {CanvasRenderingContext2D} pen @param {Element} box
 */
function copyWords(pen, box) {
  const style = getComputedStyle(box), { x, y, width, height } = box.getBoundingClientRect();
  pen.fillStyle = style.backgroundColor;
  pen.fillRect(x, y, width, height);
  for (const child of box.childNodes) {
    if (child instanceof Element) copyWords(pen, child);
    if (!(child instanceof Text)) continue;
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    pen.fillStyle = style.color;
    for (const { 0: word, index } of child.data.matchAll(/\S+/g)) {
      const range = new Range();
      range.setStart(child, index);
      range.setEnd(child, index + word.length);
      const place = range.getBoundingClientRect();
      pen.fillText(word, place.x, place.y + place.height / 2, place.width);
    }
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Element} handle */
function copyRing(pen, handle) {
  const { color, opacity } = getComputedStyle(handle), box = handle.getBoundingClientRect();
  Object.assign(pen, { strokeStyle: color, lineWidth: 2, globalAlpha: +opacity });
  pen.beginPath();
  pen.arc(box.x + box.width / 2, box.y + box.height / 2, 0.3 * box.width, 0, 2 * Math.PI);
  pen.stroke();
}

/** @param {Surface} surface Just drawn at SAVED_WIDTH. @param {Element} root The whole pad. */
export function saveFigure({ pen, canvas, colours }, root) {
  const frame = canvas.getBoundingClientRect();
  pen.save();
  pen.translate(-frame.x, -frame.y);
  pen.setLineDash([]);
  Object.assign(pen, { textAlign: "left", textBaseline: "middle" });
  for (const box of root.querySelectorAll(".readout, .equation")) copyWords(pen, box);
  for (const handle of root.querySelectorAll(".handle")) copyRing(pen, handle);
  Object.assign(pen, { globalAlpha: 1, globalCompositeOperation: "destination-over" });
  pen.fillStyle = colours?.paper ?? "white";
  pen.fillRect(frame.x, frame.y, frame.width + 1, frame.height + 1);
  pen.restore();
  canvas.toBlob((/** @type {Blob} */ blob) => saveFile(blob, "figure.png"));
}
