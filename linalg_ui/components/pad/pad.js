import { Bridge, mounted } from "../bridge.js";
import { element, fill, setText } from "../dom.js";
import { Handles } from "./handles.js";
import { SAVED_WIDTH, saveFigure } from "./save.js";
import { Surface } from "./surface.js";

// The window hears them even if a new matrix has removed the handle during its drag.
const ENDINGS = ["pointerup", "pointercancel"];

/**
 * What the hand works on. A drawing is a function of the pad that returns
 * { adopt(changedNames), draw(surface), handles(), readout(), settle?(), destroy?() }.
 * One that is `inPanels` draws its own grids, and the guess where it belongs.
 * Python hears nothing until the hand lets go.
 */
export class Pad {
  given;
  bridge = new Bridge();
  dragging = false;
  #tools = [];
  #frame = 0;
  #onFont = () => this.#remeasure();

  constructor(parent, makeDrawing) {
    this.root = element(parent, "div", { class: "pad" });
    this.frame = element(this.root, "div", { class: "frame", "data-testid": "pad" });
    this.surface = new Surface(element(this.frame, "canvas", { role: "img" }));
    this.output = element(this.root, "p", {
      class: "readout",
      "data-testid": "readout",
      role: "status",
    });
    this.toolbar = element(this.root, "div", { class: "toolbar" });
    this.saver = element(this.root, "button", { class: "save" });
    this.saver.onclick = () => this.#save();
    this.handles = new Handles(this);
    this.drawing = makeDrawing(this);
    this.watcher = new ResizeObserver(() => this.#remeasure());
    this.watcher.observe(this.frame);
    document.fonts.addEventListener("loadingdone", this.#onFont);
  }

  get values() {
    return this.bridge.values;
  }

  update(component) {
    const fresh = this.generation !== component.data.generation;
    ({ given: this.given, words: this.words, generation: this.generation } = component.data);
    this.root.lang = component.data.language;
    this.surface.canvas.ariaLabel = this.words.picture;
    setText(this.saver, this.words.save);
    this.surface.measure();
    this.drawing.adopt(this.bridge.receive(component), fresh);
    this.paint();
    requestAnimationFrame(() => this.#remeasure()); // a new theme reaches the styles a frame later
  }

  destroy() {
    cancelAnimationFrame(this.#frame);
    this.drawing.destroy?.();
    this.watcher.disconnect();
    document.fonts.removeEventListener("loadingdone", this.#onFont);
    this.root.remove();
  }

  say(word, values) {
    return fill(this.words[word], values);
  }

  /** A toolbar button. `state` may return { pressed, disabled }. */
  tool(word, action, state = () => ({})) {
    const button = element(this.toolbar, "button", { "data-tool": word });
    button.onclick = () => {
      action();
      this.release();
    };
    this.#tools.push({ button, word, state });
  }

  pointAt(event) {
    const box = this.surface.canvas.getBoundingClientRect();
    const inside = (value, size) => Math.min(Math.max(value, 0), size);
    return this.surface.toPlane([
      inside(event.clientX - box.left, box.width),
      inside(event.clientY - box.top, box.height),
    ]);
  }

  /** Calls `move` as the pointer that went down moves, and `end` when it lifts. */
  follow(down, move, end = () => {}) {
    if (down.button || this.dragging) return;
    const target = down.currentTarget;
    this.dragging = true;
    target.setPointerCapture(down.pointerId);
    target.onpointermove = (event) => {
      if (event.pointerId !== down.pointerId) return;
      move(this.pointAt(event));
      this.redraw();
    };
    const finish = (event) => {
      if (event.pointerId !== down.pointerId) return;
      target.onpointermove = null;
      for (const type of ENDINGS) removeEventListener(type, finish, true);
      this.dragging = false;
      end(event.type === "pointercancel");
      this.release();
    };
    for (const type of ENDINGS) addEventListener(type, finish, true);
  }

  release() {
    if (this.dragging) return;
    this.bridge.release();
    this.drawing.settle?.();
    this.redraw();
  }

  /** Centres the origin and shows `radius`, unless the present view already serves. */
  frameOrigin(radius, force = false) {
    const [reach] = this.surface.reach;
    if (this.dragging || !(force || radius > reach || radius < reach * 0.45)) return;
    this.surface.reach = [radius * 1.15, radius * 1.15];
  }

  /** Each line is a point and a direction. */
  drawGuess(lines, surface = this.surface) {
    for (const [through, direction] of lines) {
      const style = { label: this.words.guess, along: -0.75, width: 2.2, dash: [2, 7] };
      surface.line(through, direction, "yellow", style);
    }
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.paint());
  }

  paint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#draw();
    this.handles.show(this.drawing.handles());
    for (const { button, word, state } of this.#tools) {
      const { pressed = null, disabled = false } = state();
      setText(button, this.words[word]);
      Object.assign(button, { ariaPressed: pressed, disabled });
    }
  }

  #draw(resolution) {
    this.surface.clear(resolution);
    if (!this.drawing.inPanels) {
      this.surface.grid();
      this.#drawCrowd();
    }
    this.drawing.draw(this.surface);
    if (!this.drawing.inPanels) this.drawGuess(this.given.guess);
    this.#showReadout(this.drawing.readout().filter(Boolean)); // it may use what was just drawn
    const { offsetWidth, offsetHeight } = this.output;
    this.surface.writeLabels([offsetWidth, offsetHeight]);
  }

  /** A class's guesses: wider than the grid, and darker where they agree. A first round is grey. */
  #drawCrowd() {
    const { crowd } = this.given;
    crowd.forEach((lines, round) => {
      const alpha = Math.min(0.95, 3 / Math.sqrt(lines.length));
      const width = lines.length > 60 ? 2 : 3;
      const [colour, strength] = round < crowd.length - 1 ? ["gray", 0.55] : ["yellow", 1];
      for (const [through, direction] of lines) {
        this.surface.line(through, direction, colour, { width, alpha: alpha * strength });
      }
    });
  }

  #save() {
    this.#draw(SAVED_WIDTH / this.surface.width);
    saveFigure(this.surface, this.root);
    this.paint();
  }

  #showReadout(parts) {
    while (this.output.children.length > parts.length) this.output.lastChild.remove();
    parts.forEach(([text, colour = "ink"], index) => {
      const span = this.output.children[index] ?? element(this.output, "span");
      setText(span, `${text} `);
      span.style.color = this.surface.colours[colour];
    });
    this.output.ariaBusy = this.dragging; // a screen reader waits for the end of the drag
  }

  #remeasure() {
    if (!this.given || !this.root.isConnected) return;
    this.surface.measure();
    this.paint();
  }
}

export const padWith = (makeDrawing) => mounted((parent) => new Pad(parent, makeDrawing));
