// @ts-check
// A Markov chain as a graph. A state's disc has the area of its probability.
import { percentage } from "../../components/notation.js";
import { boundsOf, dot, minus, norm, plus, times, unit } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { Stepper } from "../../components/pad/stepper.js";
import { startOf } from "./start.js";

/** @import { Pad } from "../../components/pad/pad.js" */
/** @import { Surface } from "../../components/pad/surface.js" */

const READOUT_ROOM = 0.14, NAME_ROOM = 0.27, NARROW = 440;
const MOST_STATES_NAMED = 4, MOST_STATES_LABELLED = 8, MOST_ARROWS_LABELLED = 9;

/** @param {number[][]} matrix @param {number[]} p */
const moved = (matrix, p) => matrix.map((row) => row.reduce((sum, a, j) => sum + a * p[j], 0));
/** @param {number} angle */
const towards = (angle) => [Math.cos(angle), Math.sin(angle)];

export default padWith((/** @type {Pad} */ pad) => {
  const stepper = new Stepper(pad), { surface } = pad;
  /** The states, clockwise round the unit circle. @type {number[][]} */
  let places = [];
  let radius = 0;
  /** Where the hand holds the walker. @type {number[] | null} */
  let held = null;

  /** @returns {{ first: number[], now: number[], steady: number[] }} */
  function probabilities() {
    const { iterates, steady, moves, ends } = pad.given, first = startOf(pad);
    if (!pad.bridge.isAhead("start")) {
      return { first: iterates[0], now: iterates[stepper.time], steady };
    }
    let now = first;
    for (let k = 0; k < stepper.time; k++) now = moved(moves, now);
    return { first, now, steady: moved(ends, first) };
  }

  /** @param {number} state */
  const startIn = (state) => pad.bridge.change("start", places.map((_, i) => +(i === state)));
  /** The directions from a state in which its name, its loop and the walker keep clear of each
   * other and of the arrows. @param {number} state */
  function slots(state) {
    const [x, y] = places[state], outwards = Math.atan2(y, x);
    if (places.length > MOST_STATES_NAMED) {
      return { name: [x, y], loop: towards(outwards + 1.2), walker: towards(outwards - 1.3) };
    }
    const side = x < -0.01 ? -1 : 1, up = y < -0.01 ? -1 : 1;
    const walker = Math.abs(x) < 0.01 ? [-1, 0] : [0.5 * side, -0.87 * up];
    return { name: [0, up], loop: [side, 0], walker };
  }

  /** @param {number} state @param {number[]} direction @param {number} radii */
  const beside = (state, direction, radii) => plus(places[state], times(direction, radii * radius));

  /** The points of an arrow from rim to rim: a loop, or bent if there is one back.
   * @param {number} from @param {number} to */
  function route(from, to) {
    const [a, b] = [places[from], places[to]];
    const ts = Array.from({ length: 61 }, (_, i) => i / 60);
    const bend = isPair(from, to) ? 0.5 : 0, [dx, dy] = unit(minus(b, a));
    const { loop } = slots(from), inwards = Math.atan2(-loop[1], -loop[0]);
    const centre = beside(from, loop, 1.2);
    const points = ts.map((t) =>
      from === to
        ? plus(centre, times(towards(inwards + 2 * Math.PI * t), 0.5 * radius))
        : plus(plus(a, times(minus(b, a), t)), times([-dy, dx], bend * t * (1 - t)))
    );
    return points.filter((point) => [a, b].every((end) => norm(minus(point, end)) > 1.06 * radius));
  }

  /** @param {number} from @param {number} to */
  const isPair = (from, to) => from !== to && pad.given.arrows[from][to] > 0;

  function drawArrows() {
    /** @type {number[][]} */
    const arrows = pad.given.arrows;
    const count = arrows.flat().filter(Boolean).length;
    arrows.forEach((row, to) =>
      row.forEach((chance, from) => {
        const points = chance ? route(from, to) : [];
        if (points.length < 2) return;
        const width = places.length > MOST_STATES_LABELLED ? 0.5 : 1.2 + 2 * chance;
        const tip = points[points.length - 1];
        const neck = points.findLastIndex((p) => surface.pixelsBetween(p, tip) > 17 * surface.zoom);
        surface.paths([points.slice(0, neck + 1)], "gray", { width });
        surface.arrow(points[Math.max(neck, 0)], tip, "gray", { width });
        if (pad.given.isWeb || count > MOST_ARROWS_LABELLED) return;
        const text = pad.given.cells[to][from];
        if (from === to) {
          const { name, loop } = slots(from);
          const away = places.length > MOST_STATES_NAMED ? unit(plus(name, loop)) : name;
          const rim = plus(times(loop, 1.45), times(away, 0.45));
          surface.label(beside(from, rim, 1), text, "ink", times(away, 0.55));
          return;
        }
        const at = points[Math.floor(points.length * (isPair(from, to) ? 0.5 : 0.4))];
        const [dx, dy] = unit(minus(places[to], places[from]));
        // With many states, the walker and the loops take the outside of the ring.
        const isCrowded = places.length > MOST_STATES_NAMED && !isPair(from, to);
        const side = isCrowded && dot([-dy, dx], at) > 0 ? -0.6 : 0.6;
        surface.label(at, text, "ink", times([-dy, dx], side));
      })
    );
  }

  /** @param {number[]} at @param {number} share @param {string} colour @param {object} style */
  function disc(at, share, colour, style) {
    const r = radius * Math.sqrt(share);
    if (r) surface.ellipse([[r, 0], [0, r]], colour, { centre: at, ...style });
  }

  /** The state that holds the whole start, or −1. */
  const home = () => probabilities().first.indexOf(1);

  function walker() {
    if (pad.dragging && held) return held;
    return home() < 0 ? [0, 0] : beside(home(), slots(home()).walker, 1.15);
  }

  return {
    /** @param {string[]} changed @param {boolean} fresh */
    adopt(changed, fresh) {
      stepper.adopt(changed, fresh);
      const size = pad.given.moves.length, first = Math.PI / 2 + (size % 2 ? 0 : Math.PI / size);
      places = Array.from({ length: size }, (_, i) => towards(first - 2 * Math.PI * i / size));
      radius = Math.min(0.42, 0.5 * Math.sin(Math.PI / size));
      const hasLoops = places.some((_, state) => pad.given.arrows[state][state] > 0);
      const isFew = size <= MOST_STATES_NAMED, [[, low], [right, high]] = boundsOf(places);
      const across = isFew ? radius * (hasLoops ? 2 : 1.6) : radius + 2 * NAME_ROOM;
      surface.centre = [0, (low + high) / 2 + READOUT_ROOM];
      surface.reach = [right + across, (high - low) / 2 + radius + NAME_ROOM + READOUT_ROOM];
    },
    settle: () => (held = null),
    destroy: () => stepper.halt(),
    draw() {
      surface.pen.clearRect(0, 0, surface.width, surface.height); // a graph has no axes
      drawArrows();
      const { now, steady } = probabilities(), colour = stepper.time ? "orange" : "blue";
      places.forEach((at, state) => {
        disc(at, 1, "gray", { width: 1.2, alpha: 0.6, fill: 0.07 });
        disc(at, now[state], colour, { width: 0, fill: 0.4 });
        if (!pad.given.hidesSteady) disc(at, steady[state], "green", { width: 2, dash: [5, 5] });
        const name = places.length > MOST_STATES_NAMED ? state + 1 : pad.given.names[state];
        const most = surface.width > NARROW ? MOST_STATES_LABELLED : MOST_STATES_NAMED;
        const share = places.length > most ? "" : `: ${percentage(now[state])}`;
        const away = slots(state).name;
        surface.label(beside(state, away, 1), name + share, "ink", [0.9 * away[0], 0.6 * away[1]]);
      });
      const away = home() < 0 ? [0, -1] : slots(home()).walker;
      surface.label(walker(), pad.say("walker", {}), "blue", [Math.sign(away[0]), 0.6 * away[1]]);
      stepper.show();
    },
    handles: () => [{
      id: "start",
      name: pad.say("walker", {}),
      at: walker(),
      text: pad.given.names[home()] ?? "",
      colour: "blue",
      step: (/** @type {number} */ by) =>
        startIn(home() < 0 ? 0 : (home() + Math.sign(by) + places.length) % places.length),
      /** @param {number[]} point */
      move(point) {
        held = point;
        const gaps = places.map((place) => norm(minus(place, point)));
        startIn(gaps.indexOf(Math.min(...gaps)));
      },
    }],
    readout() {
      const { now, steady } = probabilities();
      const gap = now.reduce((sum, p, i) => sum + Math.abs(p - steady[i]) / 2, 0);
      return [
        [pad.say("after", { step: stepper.time }), stepper.time ? "orange" : "blue"],
        [gap < 5e-4 ? pad.say("arrived", {}) : pad.say("gap", { gap: percentage(gap) }), "green"],
      ].slice(0, pad.given.hidesSteady ? 1 : 2);
    },
  };
});
