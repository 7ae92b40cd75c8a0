// @ts-check
// What a browser keeps of a class: a lecturer's secret, or a student's token and latest answers.
import { Bridge } from "../../components/bridge.js";

/**
 * @typedef {object} Message What roles.py sends.
 * @property {string} session
 * @property {Record<string, unknown>} keep
 * @property {boolean} leads Whether this tab controls a class.
 * @property {string} moveTo The code of a room whose replica is another, or else empty.
 */

const PREFIX = "linalg-explorer-class-";
const bridge = new Bridge();
/** Stands in where storage is closed, until the tab is. @type {Record<string, unknown>} */
const held = {};
let session = "";
let leads = false;

addEventListener("focus", () => {
  if (!leads) return;
  bridge.change("front", true);
  bridge.release();
});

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
  // Written again, it would replace what another tab has stored since, such as a newer secret.
  if (JSON.stringify(held[name]) === JSON.stringify(value)) return;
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

function host() {
  const kept = read("host");
  return kept?.[0] === read("closed") ? null : kept;
}

/** nginx routes by the code in a page's address, so the page is fetched again, once. */
function moveToReplica(/** @type {string} */ code) {
  try {
    if (sessionStorage.getItem(PREFIX + "moved") === code) return;
    sessionStorage.setItem(PREFIX + "moved", code);
  } catch {
    return; // with nowhere to note it, the page might load for ever
  }
  if (!code) return;
  const url = new URL(location.href);
  url.searchParams.set("room", code);
  location.replace(url);
}

/** @param {{ data: Message }} component */
export default function (component) {
  const { data } = component;
  bridge.receive(component);
  leads = data.leads;
  for (const [name, value] of Object.entries(data.keep)) write(name, value);
  if (data.session !== session) {
    session = data.session;
    bridge.change("keys", {
      token: token(),
      host: host(),
      ended: read("ended"),
      answers: read("answers"),
    });
    bridge.release();
  }
  moveToReplica(data.moveTo);
}
