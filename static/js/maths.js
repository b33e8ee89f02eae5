// Typesets formulas as MathML, with Temml. One that cannot be typeset stays as it was typed.
import { address, build } from "./build.js";

const LIMITS = { maxExpand: 1_000, maxSize: [4, 48] }; // sizes in em and in points
const [MOST_NODES, DEEPEST] = [3_000, 40];
const SMALLEST = 0.55; // of its natural size: a formula that is still too wide scrolls
const KEPT = 200;
// A macro's arguments can double at each step, which no limit on the number of steps stops in time.
const DEFINITION = /\\(?:[gex]?def|(?:future)?let|(?:new|renew|provide)command)(?![A-Za-z])/;
const COUNTED_COLUMNS = /align(?:ed)?at/; // Temml makes as many as it is told to

const recent = new Map();
let temml;

export async function start(retry) {
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href: address(build.maths.styles) });
  const styled = new Promise((onload, onerror) => Object.assign(styles, { onload, onerror }));
  document.head.prepend(styles);
  [{ default: temml }] = await Promise.all([import(address(build.maths.temml) + retry), styled]);
  document.fonts.load("1em 'NotoSans Math'").then(fitAll, () => {});
  addEventListener("resize", fitAll);
  addEventListener("beforeprint", fitAll);
  document.addEventListener("toggle", fitAll, true);
}

export async function show(formulas) {
  const fresh = formulas.filter(({ dataset }) => !dataset.state || dataset.state === "not-loaded");
  if (!fresh.length) return;
  for (const formula of fresh) {
    const math = remembered(formula.textContent);
    formula.dataset.state = math ? "typeset" : "as-typed";
    if (math) formula.replaceChildren(math.cloneNode(true));
  }
  fitAll();
  await document.fonts.ready;
}

// One to a task, so that a tap can get in between.
export function typesetAhead(formulas) {
  for (const formula of formulas) setTimeout(remembered, 0, formula);
}

function remembered(formula) {
  if (recent.size > KEPT) recent.clear();
  if (!recent.has(formula)) recent.set(formula, typeset(formula.slice(2, -2)));
  return recent.get(formula);
}

function typeset(latex) {
  if (DEFINITION.test(latex) || COUNTED_COLUMNS.test(latex)) return null;
  const holder = document.createElement("span");
  try {
    temml.render(latex, holder, { ...LIMITS, throwOnError: true, wrap: "tex" });
  } catch {
    return null;
  }
  // A fraction in text style is too small to read across a table.
  holder.firstElementChild.setAttribute("displaystyle", "true");
  const isSound =
    holder.querySelectorAll("*").length <= MOST_NODES &&
    depth(holder) <= DEEPEST &&
    !holder.querySelector("a, [href], [id]"); // \ref and \label
  return isSound ? holder.firstElementChild : null;
}

const depth = (node) => 1 + Math.max(0, ...[...node.children].map(depth));

// A formula breaks at its operators. One that cannot is made smaller.
function fitAll() {
  const formulas = [...document.querySelectorAll(".maths[data-state=typeset]")];
  for (const formula of formulas) {
    formula.firstChild.style.fontSize = "";
    formula.classList.remove("scrolls");
  }
  const shares = formulas.map(({ clientWidth, scrollWidth }) => (scrollWidth > clientWidth + 2 ? clientWidth / scrollWidth : 1));
  formulas.forEach((formula, place) => {
    if (shares[place] === 1) return;
    formula.firstChild.style.fontSize = `${Math.max(SMALLEST, 0.97 * shares[place])}em`;
    formula.classList.toggle("scrolls", shares[place] < SMALLEST);
  });
}
