// Events go to Python one at a time, and frames come back. Until Python is there, events wait.
import { draw, showBusy } from "./draw.js";

const waiting = [];
const utf8 = new TextDecoder();
let handler = null;
let delivering = false;
let drawn = false;

// Whether the screen is Python's, and no longer one that the build drew.
export const isLive = () => drawn;

export function send(event, ...file) {
  waiting.push([JSON.stringify(event), ...file]);
  if (handler && !delivering) deliver();
}

// Resolves when the first frame is on the page.
export function connect(python, catalogue) {
  handler = python;
  if (catalogue) waiting.unshift([JSON.stringify({ type: "language" }), catalogue]);
  // Typing alone draws nothing, so end on an event that does.
  waiting.push([JSON.stringify({ type: document.hidden ? "hidden" : "tick" })]);
  return deliver();
}

// Only the last frame is drawn, as an earlier one would be behind what has been typed since.
async function deliver() {
  if ("fault" in document.documentElement.dataset) return;
  let [frame, push] = [null, false];
  delivering = true;
  try {
    while (waiting.length) {
      let answer = handler(...waiting.shift());
      if (!(answer instanceof Uint8Array)) {
        showBusy(true);
        answer = await answer;
      }
      frame = JSON.parse(utf8.decode(answer)) ?? frame;
      push ||= frame?.push;
    }
  } catch (error) {
    console.error(error);
    return window.huddle.failWith("stopped");
  }
  delivering = false;
  showBusy(false);
  if (frame) {
    drawn = true;
    draw({ ...frame, push }, send);
  }
}
