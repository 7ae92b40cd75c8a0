// Values that both the hand and Python can change. Each change carries a sequence number, and
// Python's copy is adopted only once it has acknowledged that number, so a slow echo can never
// undo a newer change.
export class Bridge {
  values = {};
  #held = new Set();
  #pending = {};
  #sequence = 0;
  #gesture = 0;
  #timer = 0;
  #component = null;

  /** Takes a new message from Python; returns the names of the values it changed. */
  receive(component) {
    const { values, acknowledged, session } = component.data;
    const isNewSession = this.#component?.data.session !== session;
    this.#component = component;
    this.#sequence = Math.max(this.#sequence, acknowledged);
    for (const [name, [sequence]] of Object.entries(this.#pending)) {
      if (sequence <= acknowledged) delete this.#pending[name];
    }
    const changed = Object.keys(values).filter((name) =>
      !this.isAhead(name) && JSON.stringify(values[name]) !== JSON.stringify(this.values[name])
    );
    for (const name of changed) this.values[name] = values[name];
    if (isNewSession && Object.keys(this.#pending).length) this.#send();
    return changed;
  }

  /** Whether Python has yet to see the current value of any of these. */
  isAhead(...names) {
    return names.some((name) => this.#held.has(name) || name in this.#pending);
  }

  change(name, value) {
    this.values[name] = value;
    this.#held.add(name);
  }

  /** What a gesture that `goesOn` sends, up to its end, is one entry of the browser's history. */
  release({ goesOn = false } = {}) {
    if (this.#held.size) {
      for (const name of this.#held) this.#pending[name] = [++this.#sequence, this.values[name]];
      this.#held.clear();
      this.#gesture ||= Date.now();
      this.#send();
    }
    if (!goesOn) this.#gesture = 0;
  }

  #send() {
    if (!this.#component) return; // until the first message
    // The time makes a repeat count as a change.
    const report = { time: Date.now(), gesture: this.#gesture, changes: { ...this.#pending } };
    this.#component.setStateValue("report", report);
    this.#watch();
  }

  // Streamlit drops what is sent while the connection is down, and does not ask for it again.
  #watch() {
    const isDown = () => !document.querySelector("[data-test-connection-state=CONNECTED]");
    let wasDown = isDown();
    clearInterval(this.#timer);
    this.#timer = setInterval(() => {
      const waits = Object.keys(this.#pending).length && this.#component.parentElement.isConnected;
      if (!waits) clearInterval(this.#timer);
      else if (wasDown && !isDown()) this.#send();
      wasDown = isDown();
    }, 300);
  }
}

/** A component's entry point: one instance for each mount, updated with every message. */
export function mounted(create) {
  const instances = new WeakMap();
  return (component) => {
    const parent = component.parentElement;
    if (!instances.has(parent)) instances.set(parent, create(parent));
    const instance = instances.get(parent);
    instance.update(component);
    // Streamlit also calls this for a message that a newer one has overtaken.
    return () => {
      if (!parent.isConnected && instances.delete(parent)) instance.destroy();
    };
  };
}
