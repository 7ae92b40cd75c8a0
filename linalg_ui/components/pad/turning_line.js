// A line that the hand turns, and that snaps to the best one. See turning_line.py.
import { minus, norm, plus, times } from "./maths.js";

const SNAP_DEGREES = 3, SHIFT_DEGREES = 10;

export const heading = (angle) => [Math.cos, Math.sin].map((f) => f(angle * Math.PI / 180));

/** The turn from one line to another, between −90° and 90°. */
export const turnBetween = (from, to) => to - from - 180 * Math.round((to - from) / 180);

/** Keeps the shared value `angle`. The drawing sets `pivot`, and `arm`, the handle's distance. */
export class TurningLine {
  pivot = [0, 0];
  arm = 1;
  // The angle of the hand, so that the handle stays on its own end of the line when it snaps.
  #hand;

  constructor(pad) {
    this.pad = pad;
    pad.surface.canvas.onpointerdown = (down) => {
      if (down.pointerType === "touch") return; // a finger beside the handle scrolls the page
      pad.follow(down, (point) => this.#pointAt(point));
      if (pad.dragging) this.#pointAt(pad.pointAt(down));
      pad.redraw();
    };
  }

  /** In degrees. */
  get angle() {
    const { best, bestName, start } = this.pad.given.line, { angle } = this.pad.values;
    if (angle !== bestName) return angle === "" ? start : +angle;
    return this.#hand === undefined ? best : this.#hand + turnBetween(this.#hand, best);
  }

  get turnFromBest() {
    const { best, near } = this.pad.given.line, turn = turnBetween(best, this.angle);
    return Math.abs(turn) < near ? 0 : turn;
  }

  get isFound() {
    return !this.pad.given.line.isTie && this.turnFromBest === 0;
  }

  handle(colour) {
    const { pad } = this, at = plus(this.pivot, times(heading(this.angle), this.arm));
    const move = (point) => (pad.dragging ? this.#pointAt(point) : this.#nudge(minus(point, at)));
    return { id: "line", name: pad.words.line, at, colour, move };
  }

  #pointAt(point) {
    const [x, y] = minus(point, this.pivot);
    if (x || y) this.#turnTo(Math.atan2(y, x) * 180 / Math.PI, SNAP_DEGREES);
  }

  /** Up and Left turn anticlockwise wherever the handle is, so that one key goes all round. */
  #nudge([right, up]) {
    const isLong = norm([right, up]) > 5 * this.pad.handles.fineSteps[0];
    const from = this.isFound ? this.angle : Math.round(this.angle);
    const stride = isLong ? SHIFT_DEGREES : 1;
    this.#turnTo(from + Math.sign(up - right) * stride, stride / 2);
  }

  #turnTo(degrees, pull) {
    const { best, bestName, isTie } = this.pad.given.line;
    const snaps = !isTie && Math.abs(turnBetween(degrees, best)) <= pull;
    this.#hand = (Math.round(degrees) + 360) % 360;
    this.pad.bridge.change("angle", snaps ? bestName : String(this.#hand));
  }
}
