import { element, setText } from "../dom.js";

/** A play button and a slider over the time 0 ... `length`. */
export class Player {
  time = 0;
  length = 1;
  playing = false;
  #frame = 0;

  /** Options: seconds for each unit of time, whole (no in-between times), onMove. */
  constructor(pad, { seconds = 1.4, whole = false, onMove = () => {} } = {}) {
    this.pad = pad;
    this.seconds = seconds;
    this.whole = whole;
    this.onMove = onMove;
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

  /** A new run of moves. It shows its end, unless it is the same one and is being watched. */
  load(length, isAnother) {
    const rests = isAnother || this.atEnd;
    this.length = length;
    if (rests) this.seek(length);
  }

  seek(time) {
    this.halt();
    this.#moveTo(time);
  }

  play() {
    const from = this.time < this.length ? this.time : 0, started = performance.now();
    const jumps = this.whole || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const tick = () => {
      const time = Math.min(
        from + (performance.now() - started) / 1000 / this.seconds,
        this.length,
      );
      const part = time % 1;
      this.#moveTo(Math.floor(time) + (jumps ? 0 : part * part * (3 - 2 * part)));
      if (time < this.length) this.#frame = requestAnimationFrame(tick);
      else this.stop();
    };
    this.playing = true;
    tick();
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
  }

  #moveTo(time) {
    this.time = Math.min(Math.max(time, 0), this.length);
    this.onMove();
    this.pad.redraw();
  }
}
