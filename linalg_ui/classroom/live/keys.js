// @ts-check
// What a browser keeps of a class: a lecturer's secret, or a student's token and latest answers.
import { Bridge } from "../../components/bridge.js";

/**
 * @typedef {object} Message What roles.py sends.
 * @property {string} session
 * @property {Record<string, unknown>} keep
 * @property {string} moveTo The code of a room whose replica is another, or else empty.
 */

const PREFIX = "linalg-explorer-class-";
const bridge = new Bridge();
/** Stands in where storage is closed, until the tab is. @type {Record<string, unknown>} */
const held = {};
let session = "";

/** @param {string} name */
function read(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? held[name] ?? null;
  } catch {
    return held[name] ?? null;
  }
}

/** @param {string} name @param {unknown} value */
function write(name, value) {
  held[name] = value;
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch { /* it is held */ }
}

function token() {
  if (!/^[0-9a-f]{32}$/.test(String(read("token")))) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    write("token", bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return read("token");
}

/** nginx routes by the code in a page's address, so the page is fetched again, once. */
function moveToReplica(/** @type {string} */ code) {
  if (sessionStorage.getItem(PREFIX + "moved") === code) return;
  sessionStorage.setItem(PREFIX + "moved", code);
  const url = new URL(location.href);
  url.searchParams.set("room", code);
  location.replace(url);
}

/** @param {{ data: Message }} component */
export default function (component) {
  const { data } = component;
  bridge.receive(component);
  for (const [name, value] of Object.entries(data.keep)) write(name, value);
  if (data.session !== session) {
    session = data.session;
    bridge.change("keys", { token: token(), host: read("host"), answers: read("answers") });
    bridge.release();
  }
  if (data.moveTo) moveToReplica(data.moveTo);
}
