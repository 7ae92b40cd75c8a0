import { element } from "../dom.js";
import { pair } from "../notation.js";
import { minus, plus, snap } from "./maths.js";
import { roundStep } from "./surface.js";

const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const PULL_PIXELS = 9, WOBBLE_PIXELS = 5, GRIP_PIXELS = 40;

/**
 * What can be grabbed: real buttons over the canvas. A drawing describes each as
 * { id, name, at, colour, move(point, pull), key?(name) }, where `pull` is how far it may snap.
 * Pointer and keyboard both go through `move`. A thing that runs along a track also has `step(by)`,
 * which then takes the arrow keys, and `text`, its value in words; its pointer is not put on the grid.
 */
export class Handles {
  #buttons = new Map();

  constructor(pad) {
    this.pad = pad;
  }

  /** What a dragged value is a multiple of, along x and along y. */
  get fineSteps() {
    return this.pad.surface.steps.map((step) => roundStep(step / 10.5));
  }

  onGrid(point) {
    const steps = this.fineSteps;
    return point.map((value, i) => snap(value, steps[i]));
  }

  /**
   * For a thing `at` one place and `grabbed` at another: a function from the pointer to the thing's
   * new place. A coordinate keeps its value, on the grid or off it, until the hand moves along it.
   */
  carry(at, grabbed) {
    const { scales } = this.pad.surface, steps = this.fineSteps, hasMoved = [false, false];
    // The handle of what is out of view waits at the edge, and the drag starts from there.
    const from = at.map((value, i) =>
      Math.abs(value - grabbed[i]) * scales[i] < GRIP_PIXELS ? value : grabbed[i]
    );
    return (pointer) =>
      minus(pointer, grabbed).map((shift, i) => {
        hasMoved[i] ||= Math.abs(shift) * scales[i] > WOBBLE_PIXELS;
        const stays = !hasMoved[i] || (from[i] === at[i] && Math.abs(shift) < steps[i] / 2);
        return stays ? at[i] : snap(from[i] + shift, steps[i]);
      });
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
      button.ariaLabel = `${handle.name} ${handle.text ?? pair(handle.at)}`;
    }
  }

  #create({ id }) {
    const { pad } = this;
    const button = element(pad.frame, "button", { class: "handle", "data-handle": id });
    button.onpointerdown = (down) => {
      const { at, step } = button.handle, grabbed = pad.pointAt(down);
      const place = step ? (pointer) => plus(at, minus(pointer, grabbed)) : this.carry(at, grabbed);
      const pull = PULL_PIXELS / pad.surface.scales[0];
      pad.follow(down, (pointer) => button.handle.move(place(pointer), pull));
    };
    button.onkeydown = (event) => {
      const arrow = ARROW_KEYS[event.key], { at, move, step, key } = button.handle;
      const steps = this.fineSteps, stride = event.shiftKey ? 10 : 1;
      const nudged = (value, i) =>
        arrow[i] ? snap(value + arrow[i] * stride * steps[i], steps[i]) : value;
      if (arrow && step) step((arrow[0] + arrow[1]) * stride);
      else if (arrow) move(at.map(nudged), steps[0] * 0.45);
      else if (!key?.(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      pad.paint();
    };
    button.onkeyup = button.onblur = () => pad.release();
    return button;
  }
}
