// A line through the origin, by its angle in degrees. Tests compare this with linalg_core.

export const heading = (angle) => [Math.cos, Math.sin].map((f) => f(angle * Math.PI / 180));

/** The turn from one line to another, between −90° and 90°. */
export const turnBetween = (from, to) => to - from - 180 * Math.round((to - from) / 180);

/** ‖A − B‖, where B holds the feet of A's rows on a line that is `turn` away from v₁. */
export function distanceToFeet([first, second], turn) {
  const [along, across] = heading(turn);
  return Math.hypot(first * across, second * along);
}
