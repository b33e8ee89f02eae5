// Loads PyScript, with real progress and a message if anything fails.
import { address, build } from "./build.js";
import * as patches from "./patches.js";

const STALLED_MS = 45_000;
const BAR_STEP_MS = 200; // moving the bar at every chunk slows the start
const DOWNLOAD_SHARE = 0.85; // the rest of the bar is Python starting
const SHARE_OF_A_BYTE = DOWNLOAD_SHARE / Object.values(build.sizes).reduce((sum, each) => sum + each);

const root = document.documentElement;
const bar = document.querySelector("#loading progress");
let watchdog;

export function startRuntime() {
  addEventListener("unhandledrejection", giveUp);
  addEventListener("py:progress", ({ detail }) => {
    if (detail === "Loaded interpreter") advance((1 - DOWNLOAD_SHARE) * 0.7);
  });
  const downloads = new Map(Object.entries(build.sizes).map(download));
  advance(0);
  patches.hideIndexedDB();
  patches.acceptWasmOfAnyType();
  patches.handOverDownloads(downloads);
  patches.compileAhead(downloads.get(address(build.wasm)));
  // Python starts on this thread, so let the first screen be painted.
  setTimeout(() => startPyScript().catch(giveUp));
  // The runtime would ask for these one after another.
  for (const href of build.modules) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
}

async function startPyScript() {
  const { hooks } = await import(address(build.pyscript));
  patches.dropWorkerHook(hooks);
  patches.useCompiledPyScript(hooks);
}

function giveUp() {
  if (!("ready" in root.dataset)) window.huddle.failToLoad();
}

function advance(share) {
  bar.value += share;
  // Pyodide hangs in silence when it cannot use a file, so silence is a fault.
  clearTimeout(watchdog);
  watchdog = setTimeout(giveUp, STALLED_MS);
}

// Requests a large file before the runtime does, and moves the bar as its bytes arrive.
function download([path, size]) {
  const follow = (r) => (r.ok && isStored(r) ? advance(size * SHARE_OF_A_BYTE) : count(r.clone(), size));
  const response = fetch(address(path));
  response.then(follow).catch(giveUp);
  return [address(path), response];
}

// The service worker checked such a file when it stored it, so there are no bytes to count.
const isStored = (response) => response.headers.has("Huddle-Stored");

async function count(response, size) {
  const reader = response.body.getReader();
  let [seen, shown, shownAt] = [0, 0, -Infinity];
  const show = () => {
    advance((seen - shown) * SHARE_OF_A_BYTE);
    [shown, shownAt] = [seen, performance.now()];
  };
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    seen += part.value.length;
    if (performance.now() - shownAt > BAR_STEP_MS) show();
  }
  show();
  // A school filter may answer "200 OK" with a page of its own.
  if (!response.ok || seen !== size) throw new Error(`${response.url} did not load`);
}
