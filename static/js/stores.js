// localStorage and IndexedDB for Python. See game/browser/stores.py.
import { send } from "./bridge.js";
import { address, build, site } from "./build.js";

const DOCUMENTS = "documents";
const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];
const connections = new Map();
const standIns = new Map();
const everOpened = new Set();
let lastStored;
let otherTabs;
let shareUsed = 0;

export function canStore() {
  try {
    return Boolean(localStorage); // merely reading this throws where storage is denied
  } catch {
    return false;
  }
}

// True for the text that was stored last, which Python still has. Every tap reads its game's save.
export function readStored(key) {
  const text = localStorage.getItem(key);
  if (text === lastStored) return true;
  return text === null ? undefined : encoder.encode(text);
}

export function store(key, utf8) {
  const text = decoder.decode(utf8);
  localStorage.setItem(key, text);
  lastStored = text;
}

export function removeStored(key) {
  localStorage.removeItem(key);
}

export function storedSizes() {
  const sizes = Object.entries(localStorage).map(([key, text]) => [key, key.length + text.length]);
  return encoder.encode(JSON.stringify(Object.fromEntries(sizes)));
}

export const shareOfStorageUsed = () => shareUsed;

export function watchOtherTabs() {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith("huddle:")) send({ type: "stored", by_version_1: true });
    else if (key === null || key.startsWith(`huddle ${site} `)) send({ type: "stored" });
  });
  otherTabs = new BroadcastChannel(`huddle ${site}`);
  otherTabs.onmessage = () => send({ type: "stored" });
}

export async function askDatabase(name, method, utf8) {
  const args = JSON.parse(decoder.decode(utf8));
  const reply = await answer(name, method, args).catch((error) => {
    connections.delete(name); // Safari may drop a connection, and a new one then works
    return { failure: error?.name === "QuotaExceededError" ? "full" : "failed" };
  });
  return encoder.encode(JSON.stringify(reply));
}

// Where IndexedDB is denied, Python holds the documents in a dict.
export const useStandIn = (name, documents) => void standIns.set(name, documents);

// For the page's own use: the text of one of this site's documents, if there is one.
export async function readDocument(key) {
  const name = `huddle ${site}`;
  if (standIns.has(name)) return standIns.get(name).get(key);
  const reply = await answer(name, "get", [[key]]).catch(() => void connections.delete(name));
  return reply?.answer?.[0];
}

async function answer(name, method, args) {
  if (!connections.has(name)) connections.set(name, open(name));
  const database = await connections.get(name);
  return database ? { answer: await METHODS[method](database, ...args) } : { failure: "denied" };
}

// Null where the browser denies it. One that has opened before holds data, so that is a failure.
async function open(name) {
  const { openDB } = await import(address(build.idb));
  try {
    const database = await openDB(name, 1, {
      upgrade: (fresh) => fresh.createObjectStore(DOCUMENTS),
      // The user is clearing this site's data.
      blocking() {
        database.close();
        connections.delete(name);
      },
      terminated: () => connections.delete(name),
    });
    everOpened.add(name);
    await measure();
    return database;
  } catch (error) {
    if (everOpened.has(name)) throw error;
    return null;
  }
}

async function measure() {
  const { usage, quota } = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
  shareUsed = quota ? usage / quota : 0;
}

const starting = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

const METHODS = {
  async get(database, keys) {
    const { store } = database.transaction(DOCUMENTS);
    return Promise.all(keys.map((key) => store.get(key)));
  },

  async keys(database, prefix) {
    return database.getAllKeys(DOCUMENTS, starting(prefix));
  },

  async count(database, prefix) {
    return database.count(DOCUMENTS, starting(prefix));
  },

  async texts(database, prefix) {
    const { store } = database.transaction(DOCUMENTS);
    const [keys, texts] = await Promise.all([store.getAllKeys(starting(prefix)), store.getAll(starting(prefix))]);
    return keys.map((key, place) => [key, texts[place]]);
  },

  async size(database, prefix) {
    return (await database.getAll(DOCUMENTS, starting(prefix))).reduce((sum, text) => sum + text.length, 0);
  },

  // Answers only once the changes are on disk, since Python then says "saved".
  async commit(database, changes, expected) {
    const { store, done } = database.transaction(DOCUMENTS, "readwrite", { durability: "strict" });
    const found = await Promise.all(Object.keys(expected).map((key) => store.get(key)));
    const unchanged = Object.values(expected).every((text, place) => text === (found[place] ?? null));
    if (!unchanged) return false;
    const write = ([key, text]) => (text === null ? store.delete(key) : store.put(text, key));
    await Promise.all([done, ...Object.entries(changes).map(write)]);
    otherTabs.postMessage("stored");
    measure();
    return true;
  },
};
