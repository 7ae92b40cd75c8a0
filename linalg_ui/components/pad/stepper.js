// @ts-check
import { Player } from "./player.js";

/** @import { Pad } from "./pad.js" */

/** Back, Step and Play over `given.iterates`, kept in agreement with the shared value `step`. */
export class Stepper extends Player {
  /** @param {Pad} pad */
  constructor(pad) {
    pad.tool("back", () => this.seek(this.time - 1), () => ({ disabled: this.time <= 0 }));
    pad.tool("step", () => this.seek(this.time + 1), () => ({ disabled: this.atEnd }));
    super(pad, { whole: true, onMove: () => this.#report() });
  }

  /** @param {string[]} changed @param {boolean} fresh */
  adopt(changed, fresh) {
    this.length = this.pad.given.iterates.length - 1;
    this.seconds = Math.min(0.6, 12 / Math.max(this.length, 1));
    if (fresh || changed.includes("step")) this.halt();
    this.time = Math.min(this.playing ? this.time : this.pad.values.step, this.length);
  }

  /** Play may have left the step that it stops on unreported. @override */
  stop() {
    this.halt();
    this.#report();
    super.stop();
  }

  // The table and the plot follow Play as fast as Python answers, with no queue of old steps.
  #report() {
    const { bridge } = this.pad;
    if (this.time === bridge.values.step || (this.playing && bridge.isAhead("step"))) return;
    bridge.change("step", this.time);
    if (this.playing) bridge.release({ goesOn: true });
  }
}
