// What Python asks of the browser. See game/app/device.py.
import { send } from "./bridge.js";
import { address, build } from "./build.js";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];

export function readStored(key) {
  const text = localStorage.getItem(key);
  return text === null ? undefined : encoder.encode(text);
}

export function store(key, utf8) {
  localStorage.setItem(key, decoder.decode(utf8));
}

export async function fetchBundle(bundle) {
  const archives = build.bundles[bundle];
  const fetchOne = async ([path, integrity]) => (await fetch(address(path), { integrity })).arrayBuffer();
  const buffers = await Promise.all(Object.values(archives).map(fetchOne)).catch(() => []);
  send({ type: "loaded", bundle, archives: buffers.length ? Object.keys(archives) : [] }, ...buffers);
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function copy(text) {
  const ok = await Promise.resolve(navigator.clipboard?.writeText(text).then(() => true)).catch(() => false);
  send({ type: "copied", ok: Boolean(ok) });
}

export function print() {
  setTimeout(() => window.print()); // after the frame is drawn
}

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll(".report details")) details.open = true;
});

// Only a voice on the tablet itself, so that no text leaves it.
export function speak(text, language) {
  const tag = (name) => name.toLowerCase().replace("_", "-");
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  const voice =
    voices.find(({ lang }) => tag(lang) === tag(language)) ??
    voices.find(({ lang }) => tag(lang).split("-")[0] === tag(language).split("-")[0]);
  if (!voice) return false;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  return true;
}

// Some browsers list their voices only a while after the first request.
addEventListener("pointerdown", () => window.speechSynthesis?.getVoices(), { once: true });
