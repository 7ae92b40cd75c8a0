import { element, pair } from "../dom.js";
import { minus, norm, plus, snap, times } from "./maths.js";
import { roundStep } from "./surface.js";

const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const PULL_PIXELS = 9;

/**
 * What can be grabbed: real buttons over the canvas. A scene describes each as
 * { id, name, at, colour, move(point, pull), key?(name) }, where `pull` is how far it may snap.
 * Pointer and keyboard both go through `move`.
 */
export class Handles {
  #buttons = new Map();

  constructor(pad) {
    this.pad = pad;
  }

  get fineStep() {
    return roundStep(this.pad.surface.step / 10.5);
  }

  onGrid(point) {
    return point.map((value) => snap(value, this.fineStep));
  }

  show(handles) {
    const { surface } = this.pad;
    for (const [id, button] of this.#buttons) {
      if (handles.some((handle) => handle.id === id)) continue;
      button.remove();
      this.#buttons.delete(id);
    }
    for (const handle of handles) {
      if (!this.#buttons.has(handle.id)) this.#buttons.set(handle.id, this.#create(handle));
      const button = Object.assign(this.#buttons.get(handle.id), { handle });
      const [x, y] = surface.toScreen(handle.at);
      const inside = (value, size) => Math.min(Math.max(value, 0), size);
      button.style.translate = `${inside(x, surface.width)}px ${inside(y, surface.height)}px`;
      button.style.color = surface.colours[handle.colour];
      button.ariaLabel = `${handle.name} ${pair(handle.at)}`;
    }
  }

  #create({ id }) {
    const { pad } = this;
    const button = element(pad.frame, "button", { class: "handle", "data-handle": id });
    button.onpointerdown = (down) => {
      const grip = minus(pad.pointAt(down), button.handle.at);
      const offset = norm(grip) * pad.surface.pixelsPerUnit < 40 ? grip : [0, 0];
      pad.follow(down, (point) => {
        button.handle.move(
          this.onGrid(minus(point, offset)),
          PULL_PIXELS / pad.surface.pixelsPerUnit,
        );
      });
    };
    button.onkeydown = (event) => {
      const arrow = ARROW_KEYS[event.key], { at, move, key } = button.handle;
      const stride = this.fineStep * (event.shiftKey ? 10 : 1);
      if (arrow) move(this.onGrid(plus(at, times(arrow, stride))), this.fineStep * 0.45);
      else if (!key?.(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      pad.paint();
    };
    button.onkeyup = button.onblur = () => pad.release();
    return button;
  }
}
