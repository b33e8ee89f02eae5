// Puts Python's frames on the page.
import { stayAwake } from "./awake.js";
import { packaged } from "./build.js";
import { isFilledIn, showContent } from "./content.js";
import { reportHeight } from "./embed.js";
import { signWhatIsBelow } from "./more.js";
import { runTimers } from "./timers.js";

export const screen = document.getElementById("screen");
const root = document.documentElement;
const notices = document.getElementById("notices");
const announcer = document.getElementById("announcer");
const loading = document.getElementById("loading");
const icons = {};
const filming = {};

const SLOW_MS = 600;
const SUDDEN_MS = 1_000;
// Each of these modules loads when a screen first has its video.
const CAMERAS = { "./scanner.js": "video#camera", "./answer_cards.js": "[data-answer-cards]" };

// Python hears every keystroke, so a field's value in a frame is never behind the page's.
const MORPH = {
  morphStyle: "innerHTML",
  callbacks: {
    beforeAttributeUpdated: (name) => name !== "open", // people open <details>, not Python
    beforeNodeMorphed: (node, next) => node.tagName !== "VIDEO" && !isFilledIn(node, next),
  },
};

let interacted = false;
let lastNotices = "";
let lastAnnounced = "";
let speaker = null;
let slow = null;
let knownRoute = null;

// For play.css, which gives a game the rest of the screen's height.
new ResizeObserver(([top]) => screen.style.setProperty("--above", `${top.contentRect.height}px`)).observe(notices.parentElement);

export let largestFile = Infinity; // bytes

export const currentRoute = () => (packaged ? "/course" : location.hash.slice(1) || "/");

// The route, for Python to hear.
export const noteRoute = () => (knownRoute = currentRoute());

export function noteInteraction() {
  interacted = true;
}

// While Python waits for storage or for more of its code.
export function showBusy(busy) {
  if (busy) {
    screen.setAttribute("aria-busy", "true");
    slow ??= setTimeout(showWait, SLOW_MS);
  } else {
    screen.removeAttribute("aria-busy");
    clearTimeout(slow);
    slow = null;
    loading.hidden = true;
  }
}

function showWait() {
  if (!("ready" in root.dataset)) return; // start-up shows its own progress
  loading.querySelector("progress").removeAttribute("value");
  loading.hidden = false;
}

// Catches taps at a spot, or with no spot everywhere. Returns the function that removes it.
export function shield(spot) {
  const patch = document.body.appendChild(document.createElement("div"));
  patch.className = spot ? "shield" : "shield whole";
  if (spot) Object.assign(patch.style, { left: `${spot.clientX}px`, top: `${spot.clientY}px` });
  patch.onmousedown = (event) => event.preventDefault(); // focus stays where it is
  return () => patch.remove();
}

export function draw(frame, send) {
  const start = performance.now(); // drawing takes time too
  largestFile = frame.largest_file;
  // Back and Forward change the address before their event comes, and a frame must not undo that.
  if (currentRoute() === knownRoute && frame.route !== knownRoute) {
    history[frame.push ? "pushState" : "replaceState"](null, "", `#${frame.route}`);
    noteRoute();
  }
  const isNew = frame.key !== screen.dataset.key;
  if (isNew) dropFocus(); // first, as it lays out whatever has changed by then
  if (document.title !== frame.title) document.title = frame.title;
  screen.inert = false;
  if (frame.notices !== lastNotices) notices.innerHTML = lastNotices = frame.notices;
  if (isNew || frame.announce !== lastAnnounced) announcer.textContent = frame.announce;
  lastAnnounced = frame.announce;
  const html = withIcons(frame.html);
  if (isNew) {
    // A morph could carry one player's typing over to the next.
    const template = Object.assign(document.createElement("template"), { innerHTML: html });
    putOnScreen({ ...frame, node: template.content });
    // A timer brought this screen up, so a finger may be on its way to the last one.
    if (screen.querySelector(".sudden")) setTimeout(shield(), SUDDEN_MS);
    requestAnimationFrame(() => setTimeout(send, 20, { type: "painted" }));
  } else {
    morph(html);
  }
  showContent(screen);
  runTimers(screen, start, frame.wake, () => send({ type: "tick" }));
  if (isNew) goToStart(); // last, as it lays the screen out
  stayAwake(frame.awake);
  if (frame.sound) speaker ??= import("./sound.js");
  speaker?.then((sound) => sound.follow(frame.sound, isNew, screen.querySelector("[data-left]")));
  requestAnimationFrame(signWhatIsBelow);
  for (const [module, video] of Object.entries(CAMERAS)) {
    if (screen.querySelector(video)) filming[module] ??= import(module);
    filming[module]?.then(({ watch }) => watch(screen.querySelector(video), send));
  }
  reportHeight();
}

// Writes out each icon's shapes, as a <use> builds a shadow tree, which slows every tap.
function withIcons(html) {
  const shapes = (_, id) => (icons[id] ??= document.getElementById(id).innerHTML);
  return html.replace(/<use href="#(i-[\w-]+)"\/>/g, shapes);
}

export function replace(page) {
  putOnScreen(page);
  goToStart();
  reportHeight();
}

function putOnScreen({ key, theme, node }) {
  const [old, next] = [screen.firstElementChild, node.firstElementChild];
  if (old?.matches(".play") && next?.matches(".play")) swap(old, next);
  else screen.replaceChildren(node);
  screen.inert = false;
  screen.dataset.key = key;
  if (theme && theme !== root.dataset.theme) root.dataset.theme = theme;
  delete root.dataset.routing;
}

function goToStart() {
  if (!interacted) return;
  scrollTo(0, 0);
  screen.querySelector("[data-in-view]")?.scrollIntoView({ block: "center" });
  if (document.hasFocus()) focusStart(); // never away from the course page around us
}

// Replaces everything but the unchanged parts of a game's bar and score strip, which hold
// nothing typed or secret and would be a third of the layout work.
function swap(old, next) {
  old.className = next.className;
  const [[bar, ...scene], [nextBar, ...nextScene]] = [old.children, next.children];
  const hasStrips = [scene, nextScene].every((parts) => parts.at(-1).matches(".strip"));
  if (hasStrips) update(scene.pop(), nextScene.pop());
  update(bar, nextBar);
  for (const part of scene) part.remove();
  old.firstElementChild.after(...nextScene);
}

// The class is the only attribute of the bar, or in the strip, that differs from tap to tap.
function update(old, next) {
  if (old.isEqualNode(next)) return;
  const [olds, nexts] = [[...old.childNodes], [...next.childNodes]];
  if (old.nodeName !== next.nodeName || !old.matches?.(".bar, .strip, .strip *")) return old.replaceWith(next);
  old.className = next.className;
  nexts.forEach((child, place) => (olds[place] ? update(olds[place], child) : old.append(child)));
  for (const child of olds.slice(nexts.length)) child.remove();
}

function morph(html) {
  const focused = screen.contains(document.activeElement);
  const alerted = screen.querySelector(".alert")?.textContent;
  window.Idiomorph.morph(screen, html, MORPH);
  if (focused && !screen.contains(document.activeElement)) focusStart();
  const alert = screen.querySelector(".alert");
  if (alert && alert.textContent !== alerted && !document.activeElement.matches("[data-live]")) {
    alert.scrollIntoView({ block: "nearest" });
  }
}

// Removing what has the focus would work out the styles of a page that is half replaced.
function dropFocus() {
  if (screen.contains(document.activeElement)) document.activeElement.blur();
}

function focusStart() {
  const start = screen.querySelector("[data-focus]") ?? screen.querySelector("h1");
  start?.focus({ preventScroll: true });
  start?.setSelectionRange?.(start.value.length, start.value.length); // typing goes after a draft
}
