import { pair } from "../notation.js";
import { ORIGIN, transpose } from "./maths.js";

const COLUMNS = ["column1", "column2"];
const COLUMN_LABELS = ["Ae₁", "Ae₂"];

/** The two columns of A as arrows to drag; `move` may replace how a drag changes them. */
export function draggableColumns(
  pad,
  move = (index, point) => pad.bridge.change(COLUMNS[index], point),
) {
  const columns = () => COLUMNS.map((name) => pad.values[name]);
  return {
    matrix: () => transpose(columns()),
    isAhead: () => pad.bridge.isAhead(...COLUMNS),
    isAmong: (names) => COLUMNS.some((name) => names.includes(name)),
    draw(surface, matrix, width = 3.5) {
      transpose(matrix).forEach((column, index) => {
        surface.arrow(ORIGIN, column, "orange", { label: COLUMN_LABELS[index], width });
      });
    },
    handles: () =>
      columns().map((at, index) => ({
        id: COLUMNS[index],
        name: pad.say("column", { index: index + 1 }),
        at,
        colour: "orange",
        move: (point) => move(index, point),
      })),
    readout: () =>
      columns().map((column, index) => [`${COLUMN_LABELS[index]} = ${pair(column)}`, "orange"]),
  };
}
