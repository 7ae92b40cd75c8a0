import { element, setText } from "../dom.js";
import { Player } from "./player.js";

const LIT = "background: rgb(224 123 40 / 22%); outline: 2px solid rgb(224 123 40)";

/** Plays three factors. It keeps the shared value `stage`, and lights up the factor that acts. */
export class FactorPlayer extends Player {
  #isWaiting = false;

  constructor(pad, onMove) {
    super(pad, { staged: true, onMove });
    const equation = this.equation = element(pad.root, "div", {
      class: "equation",
      "data-testid": "equation",
    });
    equation.append("A = ");
    // The factor that acts first is written last.
    this.letters = [0, 1, 2].map(() => element(equation, "span")).reverse();
    // The matrices in the answer are outside this component; see widgets/factors.py.
    this.pageStyle = element(document.head, "style");
  }

  /** `acting` holds, for each move, the index of its factor among `factors`. */
  adopt({ factors, acting, waits }, isAnother, changed) {
    const { stage } = this.pad.bridge.values, isRevealed = this.#isWaiting && !waits;
    this.#isWaiting = waits;
    Object.assign(this, { factors, acting });
    this.load(acting.length, isAnother, waits);
    if (isAnother || changed.includes("stage")) {
      if (stage !== "end") this.seek(+stage);
      else if (!isAnother) this.seek(this.length);
    } else if (isRevealed) this.stop();
  }

  stepOn() {
    this.playStage();
  }

  stop() {
    const { bridge } = this.pad, stage = this.atEnd ? "end" : String(Math.floor(this.time));
    if (stage !== bridge.values.stage) bridge.change("stage", stage);
    super.stop();
  }

  show() {
    super.show();
    this.equation.hidden = this.#isWaiting && !this.time; // it would answer the scene's question
    const lit = this.atEnd ? undefined : this.acting[Math.ceil(this.time) - 1];
    this.letters.forEach((letter, index) => {
      setText(letter, this.factors[index]);
      letter.ariaCurrent = index === lit ? "step" : null;
      letter.style = `padding: 0 0.25rem; border-radius: 0.3rem; ${index === lit ? LIT : ""}`;
    });
    const rule = `[class*="st-key-factor-"][class*="-acts${lit}"] { ${LIT}; outline-offset: 2px }`;
    setText(this.pageStyle, lit === undefined ? "" : rule);
  }

  destroy() {
    super.destroy();
    this.pageStyle.remove();
  }
}
