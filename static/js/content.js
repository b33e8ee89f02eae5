// Fills in the pictures and formulas that game/shell/widgets/content.py marks.
// The code for each, and for the editor's tools, is fetched only when a screen needs it.
const SELECTORS = { pictures: ".picture", maths: ".maths", marking: ".marking", maths_keys: ".maths-keys", projector: ".projector" };
const [loading, loaded] = [{}, {}];
let failures = 0;
let shown;

function load(part) {
  const retry = failures ? `?${failures}` : ""; // a browser remembers an import that failed
  return (loading[part] ??= import(`./${part}.js${retry}`)
    .then(async (module) => {
      await module.start?.(retry);
      return (loaded[part] = module);
    })
    .catch(() => {
      failures++;
      delete loading[part];
    }));
}

// At once if the code is there, so that no frame is painted with raw LaTeX.
export function showContent(screen) {
  const parts = Object.entries(SELECTORS).map(async ([part, selector]) => {
    if (!loaded[part] && screen.querySelector(selector)) await load(part);
    const nodes = [...screen.querySelectorAll(selector)];
    for (const node of nodes.filter((it) => !it.dataset.state)) node.drawnFrom = node.outerHTML;
    if (loaded[part]) await loaded[part].show(nodes);
    else for (const node of nodes) node.dataset.state = "not-loaded";
  });
  shown = Promise.all(parts);
}

export const contentShown = () => shown;

// A morph must not turn what has been filled in back into its mark.
export const isFilledIn = (node, mark) => node.drawnFrom && node.dataset.state && node.drawnFrom === mark.outerHTML;

export function fetchAhead(pictures, formulas) {
  if (formulas.length) load("maths").then((module) => module?.typesetAhead(formulas));
  if (pictures.length) load("pictures").then((module) => pictures.forEach((id) => module?.picture(id)));
}

// Data URLs by id, of cards that are shown before they are stored.
export let previewed = new Map();

export function previewPictures(utf8) {
  previewed = new Map(Object.entries(JSON.parse(new TextDecoder().decode(utf8))));
}

// The document of a picture of the site. Empty if it has none, and nothing if it did not arrive.
export function fetchPicture(id) {
  return load("pictures")
    .then((module) => module.bundledPicture(id))
    .then((text) => new TextEncoder().encode(text ?? ""), () => undefined);
}
