// Every place where the page relies on the internals of PyScript or Pyodide. runtime.js calls
// each once. game/patches/__init__.py has the versions that they were written for.

// PyScript opens IndexedDB for a package cache that we never use, and hangs where storage is
// denied. It gets an empty stand-in, and the real one is back before Python starts.
export function hideIndexedDB() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB") ?? { value: undefined };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) }, configurable: true });
  addEventListener("py:progress", ({ detail }) => {
    if (detail === "Loaded Storage") Object.defineProperty(window, "indexedDB", real);
  });
}

// PyScript turns its hook for workers into code with eval, which our security policy forbids.
export function dropWorkerHook(hooks) {
  hooks.worker.onBeforeRunAsync.clear();
}

// PyScript watches the page for more Python to run. Nothing on a screen may ever run as code,
// and searching each new screen for it slows every tap.
export function withoutWatchingThePage(importPyScript) {
  const { prototype } = MutationObserver;
  const { observe } = prototype;
  prototype.observe = () => {};
  return importPyScript().finally(() => (prototype.observe = observe));
}

// Where it can, Pyodide runs each task on a stack of its own, which only `run_sync` needs.
// Chromium now and then crashes there: when it samples an allocation, it reads past that stack's end.
export function hideStackSwitching() {
  delete WebAssembly.Suspending;
}

// The runtime would ask for its files one after another, and stream its wasm in a way that browsers
// refuse from a host that does not know the type. It gets what download-worker.js brings.
export function handOverDownloads(downloadsByAddress) {
  const [plainFetch, plainInstantiate] = [window.fetch, WebAssembly.instantiateStreaming];
  const waiting = new Map(downloadsByAddress);
  window.fetch = (request, options) => {
    const { href } = new URL(request.url ?? request, location.href);
    const download = waiting.get(href);
    waiting.delete(href);
    if (!waiting.size) window.fetch = plainFetch;
    if (!download) return plainFetch(request, options);
    return href.endsWith(".wasm") ? download : download.then((bytes) => new Response(bytes));
  };
  WebAssembly.instantiateStreaming = async (download, imports) => {
    WebAssembly.instantiateStreaming = plainInstantiate;
    const module = await download;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}
