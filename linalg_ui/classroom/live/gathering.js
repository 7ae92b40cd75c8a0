// @ts-check
// The room's points, or its map of tastes. A phone adds its own points; the lecturer removes any.
import { norm, ORIGIN, times } from "../../components/pad/maths.js";
import { padWith } from "../../components/pad/pad.js";

/** @typedef {number[]} Point */

const TAP_PIXELS = 16;

export default padWith((/** @type {any} */ pad) => {
  const { surface } = pad;
  let cursor = ORIGIN;
  /** @returns {Point[]} */
  const own = () => pad.given.takesPoints ? pad.values.own : pad.given.own;

  /** @param {Point[]} points @param {Point} target */
  function nearest(points, target) {
    const distances = points.map((point) => surface.pixelsBetween(point, target));
    const least = Math.min(...distances);
    return least <= TAP_PIXELS ? distances.indexOf(least) : -1;
  }

  /** @param {Point} at */
  function tap(at) {
    const { dots, owners, reach, most } = pad.given;
    if (owners) {
      const index = nearest(dots, at);
      if (index >= 0) pad.bridge.change("removed", [owners[index], ...dots[index]]);
    } else if (pad.given.takesPoints) {
      const index = nearest(own(), at);
      const point = at.map((value) => +Math.min(Math.max(value, -reach), reach).toFixed(2));
      const added = () => [...own(), point].slice(-most); // one too many moves the oldest
      pad.bridge.change("own", index < 0 ? added() : own().filter((_, i) => i !== index));
    }
    pad.release();
  }
  surface.canvas.onclick = (/** @type {MouseEvent} */ event) => {
    if (event.detail < 2 || !pad.given.owners) tap(pad.pointAt(event));
  };

  return {
    adopt() {
      const { reach, dots } = pad.given;
      if (reach) surface.reach = [reach * 1.06, reach * 1.06];
      else pad.frameOrigin(Math.max(2, ...[...dots, ...own()].map(norm)));
    },
    draw() {
      const { dots, line, films, names } = pad.given;
      const longest = Math.max(...films.map((/** @type {any} */ [_, way]) => norm(way)));
      for (const [label, way] of films) {
        if (!norm(way)) continue; // nobody has rated it, or everybody alike
        const tip = times(way, 0.7 * surface.reach[0] / longest);
        surface.arrow(ORIGIN, tip, "orange", { label, width: 2.5 });
      }
      surface.dots(dots, "blue", (dots.length > 60 ? 4 : 6) * surface.zoom, 0.7);
      const colour = names.page === "pca" ? "green" : "orange";
      if (line) surface.line(line[0], line[1], colour, { label: names[names.page], width: 3 });
      surface.dots(own(), "violet", 10);
      if (films.length && own().length) surface.label(own()[0], names.you, "violet");
    },
    /** The keyboard's cursor, which shows only when it has the focus. */
    handles() {
      if (!pad.given.owners && !pad.given.takesPoints) return [];
      const move = (/** @type {Point} */ point) => (cursor = point);
      const key = (/** @type {string} */ name) => name === "Enter" && (tap(cursor), true);
      return [{ id: "cursor", name: pad.given.names.cursor, at: cursor, colour: "ink", move, key }];
    },
    readout: () => [],
  };
});
