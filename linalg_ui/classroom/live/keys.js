// @ts-check
// What a browser keeps of a class. See `Keys` in roles.py.
import { Bridge } from "../../components/bridge.js";
import { onStored, Store } from "../../components/storage.js";
import { noteGuessesHeard } from "./sending.js";

/**
 * @typedef {object} Message What roles.py sends.
 * @property {string} session
 * @property {[secret: string, revision: number, copy: string] | null} keep
 * @property {string} closed
 * @property {number} guessesHeard
 * @property {{ sending: string, unsent: string }} words
 * @property {string} moveTo The code of a room whose replica is another, or else empty.
 */

const [TOKEN, SECRET, RECORD, TAB, MOVED] = ["token", "secret", "record", "tab", "moved"]
  .map((name) => `linalg-explorer-class-${name}`);
const bridge = new Bridge(), ofBrowser = new Store(), ofTab = new Store(() => sessionStorage);
let session = "";

/** Made up when it is first asked for. @param {Store} store @param {string} key */
function randomName(store, key) {
  if (!/^[0-9a-f]{32}$/.test(store.read(key))) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    store.write(key, bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return store.read(key);
}

// Stored only between two pages of this tab, since a duplicated tab gets a copy of what is stored.
const tab = randomName(ofTab, TAB);
ofTab.write(TAB, "");
addEventListener("pageshow", () => ofTab.write(TAB, ""));
addEventListener("pagehide", () => ofTab.write(TAB, tab));

function report() {
  const secret = randomName(ofBrowser, SECRET), [owner, , copy] = ofBrowser.parsed(RECORD) ?? [];
  bridge.change("keys", [randomName(ofBrowser, TOKEN), secret, tab, owner === secret ? copy : ""]);
  bridge.release();
}
onStored([SECRET], report);

/** Of two tabs' copies the later stays. @param {NonNullable<Message["keep"]>} kept */
function keepCopy(kept) {
  const [secret, revision] = kept, [owner, stored] = ofBrowser.parsed(RECORD) ?? [];
  if (secret !== ofBrowser.read(SECRET) || (owner === secret && stored >= revision)) return;
  ofBrowser.write(RECORD, JSON.stringify(kept));
}

/** nginx routes by the code in a page's address, so the page is fetched again, once. */
function moveToReplica(/** @type {string} */ code) {
  if (ofTab.read(MOVED) === code) return;
  ofTab.write(MOVED, code);
  if (!code || ofTab.hasFailed) return; // with nowhere to note it, the page might load for ever
  const url = new URL(location.href);
  url.searchParams.set("room", code);
  location.replace(url);
}

/** @param {{ data: Message }} component */
export default function (component) {
  const { data } = component, isClosed = data.closed && data.closed === ofBrowser.read(SECRET);
  bridge.receive(component);
  if (isClosed) [SECRET, RECORD].forEach((key) => ofBrowser.write(key, ""));
  if (data.keep) keepCopy(data.keep);
  if (isClosed || data.session !== session) report();
  noteGuessesHeard(data.session === session ? data.guessesHeard : 0, data.words);
  session = data.session;
  moveToReplica(data.moveTo);
}
