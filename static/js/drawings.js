// A browser opens each drawing of the style sheet at its first use, which would slow that tap.
// So each is used once beforehand, by an element that is gone before anything is painted.
const ONLY_CLASSES = /^([.\w-]+)(::after)?$/;

export async function openDrawings() {
  if (origin === "null") return; // a sandboxed frame may not read its own styles
  for (const { selectorText, style } of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
    const [, classes] = selectorText?.match(ONLY_CLASSES) ?? [];
    if (!classes || !style.backgroundImage.includes("image/svg")) continue;
    const user = document.body.appendChild(document.createElement("span"));
    user.className = classes.replaceAll(".", " ");
    getComputedStyle(user).display; // has the styles worked out now
    user.remove();
    await new Promise((done) => setTimeout(done)); // for a tap to get in
  }
}
