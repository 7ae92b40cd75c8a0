// @ts-check
// Opens the packet of modules.py, and runs each component from it.

/** @typedef {{ parentElement: ShadowRoot }} Component */

// No such element is made. A component can wait for the name, whichever of the two starts first.
const NAME = "linalg-scripts";
const IMPORT = /^(import (?:\{[^}]*\} from )?)"([^"]+)"/gm;

let packet = "";
/** @type {Record<string, string>} By their paths in the package. */
let sources = {};

/**
 * The function, but worked out only once for each path.
 * @template T @param {(path: string) => T} make @returns {(path: string) => T}
 */
function once(make) {
  const made = new Map();
  return (path) => made.get(path) ?? made.set(path, make(path)).get(path);
}

/** @type {(path: string) => string} A module's address, which its importers are given instead. */
const addressOf = once((path) => {
  const linked = sources[path].replace(IMPORT, (_, start, target) => {
    const imported = new URL(target, `file:///${path}`).pathname.slice(1);
    return `${start}"${addressOf(imported)}"`;
  });
  const named = `${linked}\n//# sourceURL=${path}`;
  return URL.createObjectURL(new Blob([named], { type: "text/javascript" }));
});

const moduleAt = once((path) => import(addressOf(path)));

const sheetAt = once((path) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(sources[path] ?? "");
  return sheet;
});

class Scripts extends HTMLElement {
  /** @param {string} entry @param {Component} component */
  static async run(entry, component) {
    const { default: update } = await moduleAt(entry);
    const root = component.parentElement;
    const sheets = ["components/components.css", entry.replace(/js$/, "css")];
    if (!root.adoptedStyleSheets.length) root.adoptedStyleSheets = sheets.map(sheetAt);
    return update(component);
  }
}

/** @param {{ data: Uint8Array<ArrayBuffer> }} component */
export default async function ({ data }) {
  const unpacked = new Blob([data]).stream().pipeThrough(new DecompressionStream("gzip"));
  const text = await new Response(unpacked).text();
  if (text === packet) return;
  // The server has restarted with other scripts, and those that are running cannot be unloaded.
  if (customElements.get(NAME)) return location.reload();
  packet = text;
  sources = JSON.parse(text);
  customElements.define(NAME, Scripts);
}
