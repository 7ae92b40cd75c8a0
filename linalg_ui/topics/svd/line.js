// The arithmetic of a line among the rows. Tests compare it with linalg_core.
import { heading } from "../../components/pad/turning_line.js";

/** ‖A − B‖, where B holds the feet of A's rows on a line that is `turn` away from v₁. */
export function distanceToFeet([first, second], turn) {
  const [along, across] = heading(turn);
  return Math.hypot(first * across, second * along);
}
