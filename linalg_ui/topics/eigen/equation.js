import { numeral } from "../../components/notation.js";
import { ORIGIN, snap, times } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { DIRECTION_COLOURS, Panel, roundStep } from "../../components/pad/surface.js";
import { determinantAt } from "./determinant.js";
import { clamped, drawSquares, squareUnder, viewAround } from "./panels.js";

const GRAPH_POINTS = 240, PLANE_SHARE = 0.64;

export default padWith((pad) => {
  /** Where λ has been. While the roots are a secret, the curve is drawn only there. */
  let swept = [];
  const span = () => pad.given.window.right - pad.given.window.left;
  const stride = () => roundStep(span() / 130);
  const shift = () => pad.values.shift ?? snap(pad.given.window.left + span() / 16, stride());
  const hasPlane = () => pad.given.matrix.length === 2;
  const border = () => hasPlane() ? Math.round(pad.surface.height * PLANE_SHARE) : 0;
  const shifted = (by) =>
    pad.given.matrix.map((row, r) => row.map((entry, c) => r === c ? entry - by : entry));
  const colourOf = (root) => DIRECTION_COLOURS[root.index] ?? "ink";
  const nearestRoot = (to, within, roots = pad.given.roots) =>
    roots.filter(({ value }) => Math.abs(value - to) <= within)
      .sort((a, b) => Math.abs(a.value - to) - Math.abs(b.value - to))[0];
  const reached = () => nearestRoot(shift(), pad.given.tolerance);

  function slideTo(value, root) {
    const { left, right } = pad.given.window, margin = span() / 25;
    const free = snap(clamped(value, left + margin, right - margin), stride());
    pad.bridge.change("shift", root ? root.value : free);
  }

  /** A key stops at any root that it would otherwise jump. */
  function step(by) {
    const from = shift(), move = by * stride();
    const ahead = pad.given.roots.filter((root) =>
      root !== reached() && (root.value - from) * by > 0
    );
    slideTo(from + move, nearestRoot(from, 1.5 * Math.abs(move), ahead));
  }

  function graph() {
    const { left, right, bottom, top } = pad.given.window;
    return new Panel(pad.surface, border(), pad.surface.height, {
      equalAxes: false,
      centre: [(left + right) / 2, (bottom + top) / 2],
      reach: [span() / 2, (top - bottom) / 2],
    });
  }

  /** One frame for the whole slide, so that the square is seen to shrink and grow. */
  function framing() {
    const { left, right } = pad.given.window;
    const corners = [left + span() / 16, right - span() / 16].flatMap((end) =>
      squareUnder(shifted(end))
    );
    const isTiny = Math.max(...corners.flat().map(Math.abs)) < 0.3;
    const view = viewAround(isTiny ? corners : [...corners, [-1, -1], [1, 1]], 1.2);
    view.centre[1] += 0.14 * view.reach[1]; // the readout takes the top
    return view;
  }

  function drawPlane(plane) {
    const root = reached();
    plane.grid();
    drawSquares(plane, shifted(shift()));
    for (const vector of root?.vectors ?? []) {
      const tip = times(vector, roundStep(plane.reach[1] / 4)); // any multiple is an eigenvector
      plane.line(ORIGIN, vector, colourOf(root), { width: 2, dash: [8, 6] });
      plane.arrow(ORIGIN, tip, colourOf(root));
      plane.label(tip, "v → 0", colourOf(root), [vector[1], -vector[0]]);
    }
    if (root) plane.dots([ORIGIN], colourOf(root), 6);
    else plane.label([0.5, 0], pad.words.square, "blue", [0.6, -1.1]);
    pad.drawGuess(pad.given.guess, plane);
  }

  function drawGraph(panel) {
    const { eigenvalues, secret, window: { left, right, bottom, top } } = pad.given;
    const root = reached();
    swept = [Math.min(shift(), ...swept), Math.max(shift(), ...swept)];
    const [from, to] = secret ? swept : [left, right], gap = (to - from) / GRAPH_POINTS;
    const onGraph = (x) => [x, clamped(determinantAt(eigenvalues, x), 9 * bottom, 9 * top)];
    const xs = Array.from({ length: GRAPH_POINTS + 1 }, (_, i) => from + i * gap);
    const x = shift(), here = onGraph(x), [low, high] = panel.corners;
    panel.boxes([[low, high]], "gray", 0.06);
    panel.grid();
    if (hasPlane()) panel.paths([[[low[0], high[1]], high]], "gray", { width: 2 });
    panel.paths([[[low[0], 0], [high[0], 0]]], "blue", { width: 3, alpha: 0.45 });
    panel.paths([xs.map(onGraph)], "orange", { width: 2.5 });
    panel.paths([[[x, 0], here]], "orange", { width: 2, dash: [3, 4] });
    panel.dots([here], root ? colourOf(root) : "orange", 6);
    panel.label([x, 0], "λ", "blue", [-0.8, 0.8]);
  }

  return {
    inPanels: true,
    adopt(_changed, fresh) {
      if (fresh) swept = [];
    },
    draw(surface) {
      if (hasPlane()) {
        new Panel(surface, 0, border(), framing()).paint(drawPlane);
      }
      graph().paint(drawGraph);
    },
    handles() {
      const move = (value, pull) => slideTo(value, nearestRoot(value, pull));
      const text = numeral(shift());
      return [graph().slider(shift(), { id: "lambda", name: "λ", text, move, step })];
    },
    readout() {
      const root = reached();
      const determinant = root ? 0 : determinantAt(pad.given.eigenvalues, shift());
      const places = clamped(-Math.floor(Math.log10(stride())), 3, 14);
      return [
        [`λ = ${root?.text ?? numeral(shift(), places)}`, "blue"],
        [`det(A − λI) = ${numeral(determinant)}`, "orange"],
        root && [hasPlane() ? pad.words.flat : pad.words.root, colourOf(root)],
      ];
    },
  };
});
