import { element, setText } from "../dom.js";

/** A play button and a slider over the time 0 ... `length`. */
export class Player {
  time = 0;
  length = 1;
  playing = false;
  #frame = 0;
  #goal = 0;
  #waits = false;
  #steppers = {};

  /**
   * Options: seconds for each unit of time, whole (no in-between times), onMove, and staged: each
   * unit is a stage, for Back, Step and a lecturer's clicker. A staged player must be destroyed.
   */
  constructor(pad, { seconds = 1.4, whole = false, staged = false, onMove = () => {} } = {}) {
    this.pad = pad;
    this.seconds = seconds;
    this.whole = whole;
    this.onMove = onMove;
    if (staged) {
      this.#addStepper("back", () => this.stepBack());
      this.#addStepper("step", () => this.stepOn());
      addEventListener("clicker", this.#onClicker);
    }
    this.button = element(pad.toolbar, "button", { "data-testid": "play" });
    this.slider = element(pad.toolbar, "input", {
      type: "range",
      min: 0,
      step: this.whole ? 1 : 0.02,
    });
    this.button.onclick = () => (this.playing ? this.stop() : this.play());
    this.slider.oninput = () => this.seek(+this.slider.value);
    this.slider.onchange = () => this.stop();
  }

  get atEnd() {
    return this.time >= this.length;
  }

  /**
   * A new run of moves. It shows its end, unless it is the same one and is being watched, or it
   * `waits` at its start for the clicker.
   */
  load(length, isAnother, waits = false) {
    const rests = isAnother || this.atEnd || (this.#waits && !waits);
    this.length = length;
    this.#waits = waits;
    if (rests) this.seek(isAnother && waits ? 0 : length);
  }

  seek(time) {
    this.halt();
    this.#moveTo(time);
  }

  play() {
    this.#run(this.atEnd ? 0 : this.time, this.length);
  }

  stepOn() {
    this.seek(Math.floor(this.time) + 1);
  }

  stepBack() {
    this.seek(Math.ceil(this.#reached) - 1);
    this.stop();
  }

  /** A quick second call finishes the stage that is playing, and starts the next. */
  playStage() {
    this.#run(this.#reached, Math.min(Math.floor(this.#reached) + 1, this.length));
  }

  get #reached() {
    return this.playing ? Math.min(Math.floor(this.time) + 1, this.#goal) : this.time;
  }

  destroy() {
    this.halt();
    removeEventListener("clicker", this.#onClicker);
  }

  stop() {
    this.halt();
    this.pad.release();
  }

  halt() {
    cancelAnimationFrame(this.#frame);
    this.playing = false;
  }

  show(name) {
    const { words } = this.pad;
    setText(this.button, this.playing ? `❚❚ ${words.pause}` : `▶\uFE0E ${name ?? words.play}`);
    this.slider.max = this.length;
    this.slider.value = this.time;
    this.slider.ariaLabel = words.progress;
    for (const [word, button] of Object.entries(this.#steppers)) {
      setText(button, words[word]);
      button.disabled = word === "back" ? this.time <= 0 : this.atEnd;
    }
  }

  #addStepper(word, action) {
    this.#steppers[word] = element(this.pad.toolbar, "button", { "data-tool": word });
    this.#steppers[word].onclick = action;
  }

  /** Takes the key while there is a stage to play or undo. */
  #onClicker = (event) => {
    if (!this.#waits) return;
    if (event.detail === "next" && this.#reached < this.length) this.playStage();
    else if (event.detail === "previous" && this.#reached > 0) this.stepBack();
    else return;
    event.preventDefault();
  };

  #run(from, goal) {
    const started = performance.now();
    const jumps = this.whole || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const tick = () => {
      const time = Math.min(from + (performance.now() - started) / 1000 / this.seconds, goal);
      const part = time % 1;
      this.#moveTo(Math.floor(time) + (jumps ? 0 : part * part * (3 - 2 * part)));
      if (time < goal) this.#frame = requestAnimationFrame(tick);
      else this.stop();
    };
    this.halt();
    this.playing = true;
    this.#goal = goal;
    tick();
  }

  #moveTo(time) {
    this.time = Math.min(Math.max(time, 0), this.length);
    this.onMove();
    this.pad.redraw();
  }
}
