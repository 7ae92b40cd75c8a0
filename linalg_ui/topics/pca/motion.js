// Centre, turn, flatten and put back, as one motion.
import { pair } from "../../components/notation.js";
import { boundsOf, minus, norm, ORIGIN, plus, times } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";
import { Player } from "../../components/pad/player.js";
import { DIRECTION_COLOURS } from "../../components/pad/surface.js";
import { journey, MOVES } from "./journey.js";

// One still view of the whole motion may be this many times the size of the cloud.
const WIDEST_VIEW = 4;

export default padWith((pad) => {
  const player = new Player(pad, { staged: true, onMove: frame });
  pad.toolbar.onclick = () => pad.release();
  let stillView = null;

  const pointsAt = (time) => pad.given.points.map(journey(pad.given, time));

  function viewAround(points) {
    const [low, high] = boundsOf(points), span = minus(high, low);
    const margin = 0.17 * Math.max(...span);
    return { centre: times(plus(low, high), 0.5), reach: span.map((side) => side / 2 + margin) };
  }

  /** For a cloud that is far from the origin or in very different units, the eye goes with it. */
  function viewFollowing(time) {
    const centre = journey(pad.given, time)(pad.given.mean);
    const radius = Math.max(...pointsAt(time).map((point) => norm(minus(point, centre))));
    return { centre, reach: [1.35 * radius, 1.35 * radius] };
  }

  function frame() {
    Object.assign(pad.surface, stillView ?? viewFollowing(player.time));
  }

  return {
    adopt(changed, fresh) {
      const whole = viewAround([ORIGIN, ...[0, 1, 1.5, 2, 3.5, 4].flatMap(pointsAt)]);
      const smallest = Math.min(...[0, 1].map((time) => viewFollowing(time).reach[0]));
      stillView = Math.max(...whole.reach) < WIDEST_VIEW * smallest ? whole : null;
      player.load(MOVES.length, false, pad.given.waits);
      if (fresh || changed.includes("moment")) player.seek(pad.values.moment);
      frame();
    },
    settle() {
      const moment = +player.time.toFixed(2);
      if (player.playing || moment === pad.values.moment) return;
      pad.bridge.change("moment", moment);
      pad.bridge.release();
    },
    destroy: () => player.destroy(),
    draw(surface) {
      const { points, mean, axes } = pad.given, { time } = player, few = points.length <= 60;
      const move = journey(pad.given, time), moved = points.map(move), size = few ? 6 : 3;
      // Where each point would be, had it not been flattened.
      const whole = pointsAt(time > 3 ? 0 : Math.min(time, 2));
      surface.dots(points, "blue", size, player.atEnd ? 0.75 : 0.12);
      if (time > 2 && time <= 3) surface.dots(whole, "blue", size, 0.45);
      if ((time > 2 && time <= 3) || player.atEnd) {
        const gaps = moved.map((point, i) => [point, whole[i]]);
        surface.paths(gaps, "orange", { width: few ? 2 : 1, alpha: few ? 1 : 0.4 });
      }
      axes.slice(0, time < 3 ? 2 : 1).forEach((tip, index) => {
        surface.line(move(mean), minus(move(tip), move(mean)), DIRECTION_COLOURS[index], {
          label: `PC${index + 1}`,
          along: index ? -0.65 : 0.75,
          width: 1.5,
          dash: index ? [10, 6] : [],
        });
      });
      surface.dots(moved, time > 2 ? "green" : "blue", size, few ? 1 : 0.7);
      surface.dots([move(mean)], "ink", 3.5);
      player.show();
    },
    handles: () => [],
    readout() {
      const { standardized, mean } = pad.given, move = MOVES[Math.ceil(player.time) - 1];
      const point = pair(journey(pad.given, player.time)(mean));
      const rescales = standardized && (move === "centre" || move === "put_back");
      return [
        [pad.words[rescales ? `${move}_scaled` : move ?? "as_drawn"]],
        [pad.say("mean", { point }), "gray"],
      ];
    },
  };
});
