// Loads PyScript, with real progress and a message if anything fails.
import { address, build } from "./build.js";
import * as patches from "./patches.js";

const STALLED_MS = 45_000;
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
  advance(0);
  patches.hideIndexedDB();
  patches.hideStackSwitching();
  // A frame that is sandboxed from its origin can have no worker, so its runtime does the fetching.
  if (origin !== "null") patches.handOverDownloads(downloadAll());
  // Python starts on this thread, so let the first screen be painted.
  setTimeout(() => startPyScript().catch(giveUp));
  // The runtime would ask for these one after another.
  for (const href of build.modules) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
}

async function startPyScript() {
  const { hooks } = await patches.withoutWatchingThePage(() => import(address(build.pyscript)));
  patches.dropWorkerHook(hooks);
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

// Requests the large files before the runtime does, and moves the bar as their bytes arrive.
function downloadAll() {
  const worker = Object.assign(new Worker(address(build.downloader)), { onerror: giveUp });
  const files = Object.entries(build.sizes).map(([path, size]) => [address(path), size]);
  const downloads = new Map(files.map(([url, size]) => [url, download(worker, url, size)]));
  Promise.all(downloads.values()).then(() => worker.terminate());
  return downloads;
}

function download(worker, url, size) {
  let shown = 0;
  worker.postMessage({ url, size });
  return new Promise((resolve) => {
    worker.addEventListener("message", ({ data }) => {
      if (data.url !== url) return;
      if (data.failed) return giveUp();
      if (data.content) return resolve(data.content);
      advance((data.seen - shown) * SHARE_OF_A_BYTE);
      shown = data.seen;
    });
  });
}
