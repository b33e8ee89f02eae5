// What Python asks of the browser. See game/browser/device.py.
import { address, build } from "./build.js";
import { contentShown } from "./content.js";

export { packaged, site } from "./build.js";
export { fetchAhead, fetchPicture, previewPictures } from "./content.js";
export { download } from "./files.js";
export { speak, stopSpeaking } from "./speech.js";
export * from "./stores.js";

const STALLED_MS = 45_000;
const downloads = new Map();
let failedImports = 0;

export const inFrame = "embedded" in document.documentElement.dataset;

export const languageNames = JSON.stringify(
  Object.entries(window.huddle.language.all).map(([tag, { name }]) => [tag, name]),
);

export const archivesOf = (bundle) => (build.bundles[bundle] ?? []).join(" ");

export const fetchArchive = (name) => fetchOnce(build.archives[name]);

export const fetchDeck = (name) => fetchOnce(build.decks[name]);

export const fetchFile = (path, integrity) => fetchOnce([path, integrity]);

// Gives nothing if it fails. The warm-up and a tap may ask for one file at the same time.
function fetchOnce([path, integrity]) {
  if (!downloads.has(path)) {
    const bytes = fetch(address(path), { integrity, signal: AbortSignal.timeout(STALLED_MS) })
      .then((response) => response.arrayBuffer())
      .catch(() => undefined)
      .finally(() => downloads.delete(path));
    downloads.set(path, bytes);
  }
  return downloads.get(path);
}

// Gives nothing if the module does not load.
async function onDemand(name) {
  const retry = failedImports ? `?${failedImports}` : ""; // a browser remembers an import that failed
  return import(`./${name}.js${retry}`).catch(() => void failedImports++);
}

export const shrink = async (...args) => (await onDemand("shrinking"))?.shrink(...args);

export const paintMarks = async (...args) => (await onDemand("painting"))?.paintMarks(...args);

export const callCourseSite = async (...args) => (await onDemand("course"))?.call(...args);

export function copy(text) {
  return Promise.resolve(navigator.clipboard?.writeText(text).then(() => true)).catch(() => false);
}

export function print() {
  setTimeout(() => contentShown().then(() => window.print())); // after the frame is drawn
}

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll(":is(.report, .progress) details")) details.open = true;
});
