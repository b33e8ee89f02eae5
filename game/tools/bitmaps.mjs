// Prints a data URL of a PNG for each SVG file, one to a line.
// Usage: node bitmaps.mjs NODE_MODULES ZOOM FILE...
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, zoom, ...files] = process.argv.slice(2);
const library = join(modules, "@resvg", "resvg-wasm");
const { initWasm, Resvg } = await import(pathToFileURL(join(library, "index.mjs")));
await initWasm(readFileSync(join(library, "index_bg.wasm")));
for (const file of files) {
  const png = new Resvg(readFileSync(file), { fitTo: { mode: "zoom", value: Number(zoom) } }).render().asPng();
  console.log(`data:image/png;base64,${Buffer.from(png).toString("base64")}`);
}
