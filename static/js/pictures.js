// Shows a card's picture, from this device's storage or from the site, and enlarges it on a tap.
// Its address is a data URL: that needs no freeing, and gives an SVG no origin to run a script in.
import { address, build } from "./build.js";
import { previewed } from "./content.js";
import { screen } from "./draw.js";
import { readDocument } from "./stores.js";

const KEPT = 12; // the cards in hand, and those that may come next
const DOUBLE_TAP_MS = 350;
const STALLED_MS = 15_000;
const DATA_URL = /^data:image\/(png|jpeg|gif|webp|svg\+xml);base64,/;

const { sentences } = window.huddle;
const recent = new Map(); // promises of images, by id
const arrived = new WeakMap(); // the image that each promise gave
let bundled;
let enlarged;

const made = (tag, properties) => Object.assign(document.createElement(tag), properties);

export function show(boxes) {
  // The next screen may be for another pupil's eyes, or have a clock running.
  if (enlarged?.key !== screen.dataset.key) enlarged?.dialog.close();
  return Promise.all(boxes.filter((box) => box.dataset.state !== "shown").map(fill));
}

// Resolves to a loaded image, or to nothing. One that is missing is looked for again next time.
export function picture(id) {
  const image = recent.get(id) ?? loaded(id).catch(() => void recent.delete(id));
  image.then((found) => arrived.set(image, found));
  recent.delete(id);
  recent.set(id, image);
  if (recent.size > KEPT) recent.delete(recent.keys().next().value);
  return image;
}

async function loaded(id) {
  const url = previewed.get(id) ?? JSON.parse((await readDocument(`picture:${id}`)) ?? (await bundledPicture(id))).url;
  if (!DATA_URL.test(url)) throw new TypeError("It is no picture.");
  const image = new Image();
  // Not decode(), which Chromium refuses for good pictures when many are decoded together.
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
  return image;
}

// The same document as storage would hold, or null if the site has no such picture.
export async function bundledPicture(id) {
  bundled ??= new Map(Object.entries(JSON.parse(await download(build.pictures))));
  return bundled.has(id) ? download(bundled.get(id)) : null;
}

async function download([path, integrity]) {
  return (await fetch(address(path), { integrity, signal: AbortSignal.timeout(STALLED_MS) })).text();
}

async function fill(box) {
  const { picture: id, alt } = box.dataset;
  const wanted = picture(id);
  const found = arrived.get(wanted) ?? (await wanted); // at once if it can, which saves a layout
  if (box.dataset.picture !== id || box.dataset.alt !== alt) return; // a morph has changed it
  box.dataset.state = found ? "shown" : "missing";
  if (!found) return;
  const image = made("img", { src: found.src, alt: alt || sentences.picture, draggable: false });
  if (box.closest("a, button, label, summary")) return box.replaceChildren(image);
  const button = made("button", { type: "button", title: sentences.enlarge, onclick: () => enlarge(image) });
  button.setAttribute("aria-haspopup", "dialog");
  button.append(image);
  box.replaceChildren(button);
}

function enlarge(image) {
  const dialog = made("dialog", { className: "enlarged", onclose: () => dialog.remove() });
  const opened = performance.now();
  // Any tap closes it, but not the second half of a double tap.
  dialog.onclick = ({ target }) => (target.matches("button") || performance.now() - opened > DOUBLE_TAP_MS) && dialog.close();
  dialog.setAttribute("aria-label", sentences.picture);
  dialog.append(image.cloneNode(), made("button", { className: "button main", textContent: sentences.close }));
  document.body.appendChild(dialog).showModal();
  enlarged = { dialog, key: screen.dataset.key };
}
