import { numeral } from "../../components/notation.js";
import { CloudEditor } from "../../components/pad/cloud.js";
import { fitPolynomial, principalAxes, scatter } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { markOwnLine } from "./bowl.js";

const CURVE_SAMPLES = 160;

export default padWith((pad) => {
  const cloud = new CloudEditor(pad);
  let best = null;

  /** The visitor's own line, which starts level, through the middle of the points. */
  function ownEnds() {
    if (!pad.given.own) return [];
    const [x] = pad.surface.centre, reach = pad.surface.reach[0] / 2;
    return pad.values.line.length
      ? pad.values.line
      : [x - reach, x + reach].map((end) => [pad.handles.onGrid([end, 0])[0], pad.given.level]);
  }

  function ownLine() {
    const [[x0, y0], [x1, y1]] = ownEnds();
    return (x) => y0 + (x - x0) * (y1 - y0) / (x1 - x0);
  }

  function sumOfSquares(curve) {
    const sum = cloud.points.reduce((total, [x, y]) => total + (y - curve(x)) ** 2, 0);
    return sum < 1e-24 * cloud.points.reduce((total, [, y]) => total + y * y, 0) ? 0 : sum;
  }

  const ownSum = () => numeral(sumOfSquares(ownLine()), 3);

  function drawCurve(surface, curve, colour, dash = []) {
    const [[left, low], [right, high]] = surface.corners, margin = 20 * (high - low);
    const xs = Array.from(
      { length: CURVE_SAMPLES + 1 },
      (_, i) => left + (right - left) * i / CURVE_SAMPLES,
    );
    const samples = [...xs, ...cloud.points.slice(0, 40).map(([x]) => x)].sort((a, b) => a - b);
    const bounded = (y) => Math.min(Math.max(y, low - margin), high + margin);
    surface.paths([samples.map((x) => [x, bounded(curve(x))])], colour, { width: 3, dash });
  }

  function drawGaps(surface, curve, colour) {
    const few = cloud.points.length <= 60;
    const gaps = cloud.points.map(([x, y]) => [[x, y], [x, curve(x)]]);
    surface.paths(gaps, colour, { width: few ? 2.5 : 1, alpha: few ? 1 : 0.4 });
    if (!pad.given.squares) return;
    // Square on the screen, so that their areas compare as the squared gaps do.
    const [across, up] = surface.scales;
    const squares = gaps.map(([[x, y], [, foot]]) => {
      const side = (foot - y) * up / across;
      const far = curve(x + 5 / across) >= foot ? x + side : x - side;
      return [[x, y], [x, foot], [far, foot], [far, y], [x, y]];
    });
    // Outlining hundreds of squares would not keep up with the hand.
    if (few) surface.paths(squares, colour, { width: 1, alpha: 0.6 });
    surface.boxes(squares.map(([from, , to]) => [from, to]), colour, few ? 0.16 : 0.03);
  }

  /** While a scene asks which line is which, nothing may single one out. */
  const isQuiz = () => pad.given.compare && !pad.given.rivalLabels;

  function drawRivals(surface) {
    const labels = pad.given.rivalLabels ?? { x_on_y: "1", pc1: "2", y_on_x: "3" };
    const { mean, sums: [[xx, xy], [, yy]] } = scatter(cloud.points);
    const [first, second] = principalAxes(cloud.points, false, 1).axes;
    if (yy) {
      surface.line(mean, [xy, yy], "violet", {
        label: labels.x_on_y,
        width: 3,
        side: xy < 0 ? 1 : -1,
        dash: [10, 6],
      });
    }
    if (first.value > second.value) {
      surface.line(mean, first.direction, "green", {
        label: labels.pc1,
        along: -0.9,
        side: 0,
        dash: [2, 5],
        width: 3,
      });
    }
    if (xx) {
      surface.line(mean, [xx, xy], "orange", {
        label: labels.y_on_x,
        side: xy < 0 ? -1 : 1,
        width: 3,
      });
    }
  }

  return {
    // Vertical gaps need no true angles. PC1, whose gaps are perpendicular, does.
    adopt: (changed, fresh) => cloud.adopt(changed, fresh, pad.given.compare),
    settle: () => cloud.settle(),
    draw(surface) {
      const { own, degree, compare } = pad.given;
      best = cloud.points.length ? fitPolynomial(cloud.points, degree) : null;
      const fitted = !isQuiz() && best;
      if (own || fitted) drawGaps(surface, own ? ownLine() : best, own ? "yellow" : "orange");
      if (best && compare) drawRivals(surface);
      if (fitted) drawCurve(surface, best, "orange");
      if (own) drawCurve(surface, ownLine(), "yellow", [10, 6]);
      cloud.draw(surface);
      if (own && pad.bridge.isAhead("line")) markOwnLine(ownEnds(), ownSum());
    },
    handles: () => [
      ...ownEnds().map((at, index, ends) => ({
        id: `end${index + 1}`,
        name: pad.say("line_end", { index: index + 1 }),
        at,
        colour: "yellow",
        move: (point) =>
          point[0] !== ends[1 - index][0] && pad.bridge.change("line", ends.with(index, point)),
      })),
      ...cloud.handles(),
    ],
    readout: () => [
      cloud.readout(),
      best && !isQuiz() && [pad.say("least", { sum: numeral(sumOfSquares(best), 3) }), "orange"],
      pad.given.own && [pad.say("yours", { sum: ownSum() }), "yellow"],
    ],
  };
});
