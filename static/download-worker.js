// Downloads the large files that Python starts from, and compiles the wasm among them.
// On the page's own thread, moving those megabytes would hold up both the start and the typing.
const REPORT_MS = 200;

onmessage = async ({ data: { url, size } }) => {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} did not load`);
    // The service worker checked such a file when it stored it, so there are no bytes to count.
    const isStored = response.headers.has("Huddle-Stored");
    const counted = isStored ? postMessage({ url, seen: size }) : count(url, size, response.clone());
    const isWasm = url.endsWith(".wasm");
    const [content] = await Promise.all([isWasm ? compiled(response) : response.arrayBuffer(), counted]);
    postMessage({ url, content }, isWasm ? [] : [content]);
  } catch {
    postMessage({ url, failed: true });
  }
};

async function count(url, size, response) {
  const reader = response.body.getReader();
  let [seen, reportedAt] = [0, -Infinity];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    seen += part.value.length;
    if (seen < size && performance.now() - reportedAt < REPORT_MS) continue;
    postMessage({ url, seen });
    reportedAt = performance.now();
  }
  // A school filter may answer "200 OK" with a page of its own.
  if (seen !== size) throw new Error(`${url} is not ours`);
}

// Browsers refuse to stream wasm from a host that does not know the type.
// But they keep compiled code only for a response that they made themselves.
function compiled(response) {
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
}
