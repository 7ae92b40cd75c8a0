import { boundsOf, minus, norm, plus, snap, times } from "./maths.js";

const GRAB_PIXELS = 15, BRUSH_PIXELS = 24, UNDO_DEPTH = 100;

/** Points to click, drag, spray and erase, for the drawings of a cloud. */
export class CloudEditor {
  tool = "point";
  #history = [];
  #settled = null;
  #brush = null;
  #cursor = null;
  #carried = -1;

  constructor(pad) {
    this.pad = pad;
    for (const tool of ["point", "spray", "erase"]) {
      pad.tool(tool, () => (this.tool = tool), () => ({ pressed: this.tool === tool }));
    }
    pad.tool("undo", () => this.#undo(), () => ({ disabled: !this.#history.length }));
    pad.tool("clear", () => this.#set([]), () => ({ disabled: !this.points.length }));
    const { canvas } = pad.surface;
    canvas.onpointerdown = (down) => this.#press(down);
    // A finger on empty space scrolls the page; on a point, or with a brush, it draws.
    canvas.addEventListener("touchstart", (event) => {
      const draws = this.tool !== "point" || this.#nearest(pad.pointAt(event.touches[0])) >= 0;
      if (draws) event.preventDefault();
    }, { passive: false });
  }

  get points() {
    return this.pad.values.points;
  }

  adopt(changed, fresh, equalAxes = true) {
    const { surface } = this.pad, rescaled = surface.equalAxes !== equalAxes;
    surface.equalAxes = equalAxes;
    if (fresh || rescaled || (changed.includes("points") && !this.#viewServes())) this.#fitView();
    if (!this.pad.bridge.isAhead("points")) this.settle();
  }

  /** One gesture is one step of undo. */
  settle() {
    if (this.#settled && this.#settled !== this.points) {
      this.#history = [...this.#history.slice(-UNDO_DEPTH), this.#settled];
    }
    this.#settled = this.points;
  }

  draw(surface) {
    const many = this.points.length > 60;
    surface.dots(this.points, "blue", many ? 3 : 6, many ? 0.7 : 1);
    if (this.#brush) {
      const [across, up] = surface.inUnits([BRUSH_PIXELS, BRUSH_PIXELS]);
      surface.ellipse([[across, 0], [0, up]], "gray", { centre: this.#brush, width: 1 });
    }
  }

  /** The keyboard's cursor, which shows only when it has the focus. */
  handles() {
    const at = this.#cursor ?? this.pad.handles.onGrid(this.pad.surface.centre);
    const move = (point) => {
      this.#cursor = point;
      if (this.#carried >= 0) this.#set(this.points.with(this.#carried, point));
    };
    const key = (name) => {
      if (name === "Delete" || name === "Backspace") this.#erase(at, GRAB_PIXELS);
      else if (name !== "Enter" && name !== " ") return false;
      else if (this.tool !== "point") this.#paintAt(at);
      else if (this.#carried >= 0) this.#carried = -1;
      else if ((this.#carried = this.#nearest(at, 8)) < 0) this.#add([at]);
      else this.#cursor = this.points[this.#carried];
      return true;
    };
    return [{
      id: "cursor",
      name: this.pad.words.cursor,
      at,
      colour: this.#carried < 0 ? "ink" : "blue",
      move,
      key,
    }];
  }

  readout() {
    const count = this.points.length;
    return [this.pad.say(count < this.pad.given.limit ? "count" : "full", { count }), "blue"];
  }

  #press(down) {
    const { pad } = this, start = pad.pointAt(down);
    if (this.tool !== "point") {
      const paint = (point) => this.#paintAt(this.#brush = point);
      pad.follow(down, paint, () => (this.#brush = null));
      if (pad.dragging) paint(start);
      return pad.redraw();
    }
    let index = this.#nearest(start);
    // A touch may yet turn out to be a scroll, so it adds its point only when it lifts.
    const add =
      () => (index = this.#add([pad.handles.onGrid(start)]) ? this.points.length - 1 : -1);
    const waits = index < 0 && down.pointerType === "touch";
    const place = pad.handles.carry(this.points[index] ?? pad.handles.onGrid(start), start);
    const move = (pointer) => {
      const now = this.points[index], next = place(pointer);
      if (now?.some((value, i) => value !== next[i])) this.#set(this.points.with(index, next));
    };
    pad.follow(down, move, (cancelled) => waits && !cancelled && add());
    if (pad.dragging && index < 0 && !waits) add();
    pad.redraw();
  }

  #paintAt(centre) {
    if (this.tool === "erase") return this.#erase(centre, BRUSH_PIXELS);
    const { surface } = this.pad;
    // At most 4,096 of these steps span the view, which keeps the link compact.
    const steps = surface.inUnits([surface.width, surface.height]).map((span) =>
      10 ** Math.ceil(Math.log10(span / 3800))
    );
    this.#add([0, 1].map(() => {
      const angle = 2 * Math.PI * Math.random(), pixels = BRUSH_PIXELS * Math.sqrt(Math.random());
      const shift = surface.inUnits(times([Math.cos(angle), Math.sin(angle)], pixels));
      return plus(centre, shift).map((value, i) => snap(value, steps[i]));
    }));
  }

  #nearest(target, pixels = GRAB_PIXELS) {
    const distances = this.points.map((point) => this.pad.surface.pixelsBetween(point, target));
    const least = Math.min(...distances);
    return least <= pixels ? distances.indexOf(least) : -1;
  }

  #add(points) {
    const room = this.pad.given.limit - this.points.length;
    if (room > 0) this.#set([...this.points, ...points.slice(0, room)]);
    return room > 0;
  }

  #erase(centre, pixels) {
    const { surface } = this.pad;
    const kept = this.points.filter((point) => surface.pixelsBetween(point, centre) > pixels);
    if (kept.length < this.points.length) this.#set(kept);
  }

  #set(points) {
    if (points.length !== this.points.length) this.#carried = -1;
    this.pad.bridge.change("points", points);
  }

  #undo() {
    this.#set(this.#settled = this.#history.pop());
    if (!this.#isInView()) this.#fitView();
  }

  #isInView() {
    const [low, high] = this.pad.surface.corners;
    return this.points.every((point) =>
      point.every((value, i) => value >= low[i] && value <= high[i])
    );
  }

  /** Typed points may be in view and yet huddle in a speck of it. */
  #viewServes() {
    const { reach, equalAxes } = this.pad.surface, needed = viewOf(this.points, equalAxes).reach;
    return this.#isInView() && needed.every((side, i) => side > reach[i] / 4);
  }

  #fitView() {
    frameCloud(this.pad.surface, [...this.points, ...this.pad.given.alsoShow ?? []]);
    this.#cursor = null;
  }
}

/** Shows all the points, with room round them to draw more. */
export function frameCloud(surface, cloud) {
  Object.assign(surface, viewOf(cloud, surface.equalAxes));
}

function viewOf(cloud, equalAxes) {
  const [low, high] = boundsOf(cloud.length ? cloud : [[-3, -3], [3, 3]]), span = minus(high, low);
  const margin = (i) => {
    const [side, size] = equalAxes ? [Math.max(...span), norm(high)] : [span[i], Math.abs(high[i])];
    return Math.max(0.22 * side || 4, 1e-9 * size);
  };
  return {
    centre: times(plus(low, high), 0.5),
    reach: span.map((side, i) => side / 2 + margin(i)),
  };
}
