// A line through the points and, beside it, the same line as a point of the column space.
import { numeral } from "../../components/notation.js";
import { frameCloud } from "../../components/pad/cloud.js";
import { minus, snap } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { Panel, roundStep } from "../../components/pad/surface.js";
import { bestHeightAt, heightAt, placeOf, residualOf } from "./line_space.js";
import { drawPlane } from "./plane.js";

const SNAP_PIXELS = 7, READOUT_PIXELS = 38;

/** Level, and well away from the best line. */
function startingLine({ count, mean, spread }, points) {
  // With the handles one standard deviation from the mean, each moves Ax at right angles to the
  // other, so setting one never spoils the other.
  const half = Math.max(spread / Math.sqrt(count), 1e-9 * Math.abs(mean[0]));
  const reach = spread ? half : Math.abs(mean[0]) / 2 || 1, fine = roundStep(reach / 100);
  const xs = [mean[0] - reach, mean[0] + reach].map((x) => spread ? snap(x, fine) : x);
  const ys = points.map(([, y]) => y), [low, high] = [Math.min(...ys), Math.max(...ys)];
  const span = high - low || Math.abs(high) || 1, towards = mean[1] > (low + high) / 2 ? -1 : 1;
  const height = snap(mean[1] + towards * span / 3, roundStep(span / 20));
  return xs.map((x) => [x, height]);
}

export default padWith((pad) => {
  pad.surface.equalAxes = false;
  let space, start, plot, plane;

  const line = () => pad.values.line.length ? pad.values.line : start;
  const ends = () => start.map(([x]) => [x, heightAt(line(), x)]);
  const isBest = () => !residualOf(space, line()).miss;
  const colour = () => isBest() ? "orange" : "yellow";

  function withinPlot(y) {
    const [[, low], [, high]] = plot.corners;
    return Math.min(Math.max(y, low), high);
  }

  function moveEnd(index, y) {
    const before = ends(), [x] = before[index];
    const moved = before.with(index, [x, withinPlot(y)]), { miss } = residualOf(space, moved);
    const isNear = miss / Math.sqrt(space.count) * plot.scales[1] < SNAP_PIXELS;
    // A key that leads away must not be pulled back.
    const snaps = isNear && (pad.dragging || miss < residualOf(space, before).miss);
    // If all x are equal, every line through the mean is best, and the other end can stay.
    const best = space.spread
      ? before.map(([at]) => [at, bestHeightAt(space, at)])
      : before.with(index, [x, 2 * space.mean[1] - before[1 - index][1]]);
    pad.bridge.change("line", snaps ? best : moved);
  }

  /** Side by side if there is room, otherwise the plane above. The handles use the plot's scale. */
  function arrange(surface) {
    const { width, height } = surface, isWide = width > 1.3 * height;
    const cut = Math.round(isWide ? 0.42 * width : 0.57 * height);
    if (isWide) {
      plot = new Panel(surface, 0, height, { width: cut, equalAxes: false });
      plane = new Panel(surface, 0, height, { left: cut, width: width - cut });
    } else {
      plot = new Panel(surface, cut, height, { equalAxes: false });
      plane = new Panel(surface, 0, cut);
    }
    const best = start.map(([x]) => [x, bestHeightAt(space, x)]);
    frameCloud(plot, [...pad.values.points, ...start, ...best]);
    surface.centre = plot.toPlane(minus([width / 2, height / 2], [plot.left, plot.top]));
    surface.reach = plot.inUnits([width / 2, height / 2]);
  }

  function drawPlot() {
    const { points } = pad.values, few = points.length <= 60, [low, high] = plot.corners;
    plot.grid();
    plot.paths([[low, [low[0], high[1]], high, [high[0], low[1]]]], "gray", { alpha: 0.3 });
    for (const [through, direction] of pad.given.guess) {
      plot.line(through, direction, "yellow", { label: pad.words.guess, dash: [2, 7] });
    }
    const gaps = points.map(([x, y]) => [[x, y], [x, heightAt(line(), x)]]);
    plot.paths(gaps, "violet", { width: few ? 3 : 1, alpha: few ? 1 : 0.4 });
    plot.paths([[low[0], high[0]].map((x) => [x, heightAt(line(), x)])], colour(), { width: 3 });
    if (few) plot.dots(gaps.map(([, fitted]) => fitted), colour(), 4);
    plot.dots(points, "blue", few ? 6 : 3);
  }

  return {
    inPanels: true,
    adopt() {
      space = pad.given.space;
      start = startingLine(space, pad.values.points);
    },
    draw(surface) {
      arrange(surface);
      plot.paint(drawPlot);
      plane.paint(() =>
        drawPlane(plane, {
          space,
          start: placeOf(space, start),
          now: placeOf(space, line()),
          isBest: isBest(),
          showsFoot: pad.given.showsFoot,
          colour: colour(),
          words: pad.words,
          headroom: READOUT_PIXELS * surface.zoom,
        })
      );
    },
    handles: () =>
      ends().map(([x, y], index) => ({
        id: `end${index + 1}`,
        name: pad.say("line_end", { index: index + 1 }),
        at: [x, withinPlot(y)],
        colour: colour(),
        move: ([, height]) => moveEnd(index, height),
      })),
    readout() {
      const { squared, degrees } = residualOf(space, line());
      const size = [`‖b − Ax‖² = ${numeral(squared, 3)}`, "violet"];
      if (isBest()) return [size, [pad.words[space.gap ? "right_angle" : "reached"], "orange"]];
      // Rounded down, so that only the right angle reads 90°.
      return [size, space.gap && [pad.say("angle", { degrees: Math.floor(degrees) })]];
    },
  };
});
