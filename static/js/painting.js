// Crops a picture and paints its labels and patches into its pixels.
// They look as the picture editor draws them: see static/css/card-editor.css.
import { blank, encoded, inDetail } from "./shrinking.js";

const [INK, PAPER, PATCH] = ["#201a45", "#fff", "#d5cfe8"];
const SMALLEST = 480; // pixels along the longer side, so that letters are sharp on a small crop

// Resolves to a data URL, or to "undecodable". See `Marks.to_json` for the marks.
export async function paintMarks(url, marks) {
  const source = await inDetail(url).catch(() => null);
  if (!source) return "undecodable";
  const { crop, patches, labels, whole, labelSize } = JSON.parse(marks);
  const inPixels = (places) => places.map((place, axis) => (place / whole) * (axis % 2 ? source.height : source.width));
  const [left, top, right, bottom] = inPixels(crop).map(Math.round);
  const longer = Math.max(right - left, bottom - top, 1);
  const scale = Math.max(1, SMALLEST / longer);
  const canvas = blank((right - left) * scale, (bottom - top) * scale);
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  pen.translate(-left, -top);
  pen.drawImage(source, 0, 0);
  pen.fillStyle = PATCH;
  for (const [x, y, toX, toY] of patches.map(inPixels)) pen.fillRect(x, y, toX - x, toY - y);

  const size = labelSize * longer;
  const inside = (place, low, high) => Math.min(Math.max(place, low + size / 2), high - size / 2);
  const placed = Object.entries(labels).map(([letter, label]) => {
    const [x, y, toX, toY] = inPixels(label);
    return { letter, part: [x, y], at: [inside(toX, left, right), inside(toY, top, bottom)] };
  });
  for (const { part, at } of placed) drawLine(pen, part, at, size);
  for (const { letter, at } of placed) drawLetter(pen, letter, at, size);
  return encoded(canvas);
}

function drawLine(pen, from, to, size) {
  for (const [strokeStyle, share] of [[PAPER, 0.16], [INK, 0.07]]) {
    Object.assign(pen, { strokeStyle, lineWidth: share * size, lineCap: "round" }).beginPath();
    pen.moveTo(...from);
    pen.lineTo(...to);
    pen.stroke();
  }
}

function drawLetter(pen, letter, [x, y], size) {
  Object.assign(pen, { fillStyle: PAPER, strokeStyle: INK, lineWidth: 0.08 * size }).beginPath();
  pen.arc(x, y, 0.46 * size, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  Object.assign(pen, { fillStyle: INK, textAlign: "center", font: `700 ${0.66 * size}px Lexend, sans-serif` });
  pen.fillText(letter, x, y + 0.23 * size);
}
