/** Screenshots: the browser decodes them, the Python side reads them, and the board lies on top. */

import { call, Refusal } from "../api.js";
import { _ } from "../i18n.js";
import { recall, remember } from "../memory.js";
import { State } from "../state.js";
import { sketchOf } from "./sketch.js";

/** @import { Sketch, Tiles } from "./sketch.js" */

/** @typedef {{id: string, canvas: HTMLCanvasElement, deflated?: ArrayBuffer}} Picture */
/** @typedef {[number, number, number, number, number, number]} Grid A box, its rows and columns. */

const MAX_PIXELS = 40_000_000;
const MAX_FILE_BYTES = 130_000_000; // a BMP of that many
const CANVAS_PIXELS = 16_000_000; // the most that a phone's browser allows
const MAX_SENT_BYTES = 7_900_000;
const MAX_KEPT_CHARACTERS = 2_000_000;
const KEPT_IN_MEMORY = 3;
const BACKDROP_PX = 2400;

const recent = new State({ pictures: /** @type {Picture[]} */ ([]) });

// The last picture outlasts a reload, unless it is very large.
const [keptId, keptAddress] = recall("sessionStorage", "picture")?.split(" ") ?? [];
if (keptAddress) loadImage(keptAddress).then((it) => keep({ id: keptId, canvas: scaled(it, 1) }));

/** @param {Tiles | null} tiles A hook. */
export const usePicture = (tiles) => recent.use().pictures.find((it) => it.id === tiles?.picture);

/** @param {File} file */
export async function decodePicture(file) {
  const name = file.name || _("the picture");
  const tooLarge = new Refusal(
    _("{name} is too large: it may have at most 40 million pixels", { name }),
  );
  if (file.size > MAX_FILE_BYTES) throw tooLarge;
  const refuse = () =>
    Promise.reject(new Refusal(_("{name} is damaged or cut short, or is no picture", { name })));
  // An image element gives the size without decoding, but would draw a file that is cut short.
  const { naturalWidth, naturalHeight } = await dataAddress(file).then(loadImage).catch(refuse);
  const area = naturalWidth * naturalHeight;
  if (area > MAX_PIXELS) throw tooLarge;
  const image = await createImageBitmap(file).catch(refuse);
  const picture = await sendable(scaled(image, Math.min(Math.sqrt(CANVAS_PIXELS / area), 1)));
  image.close();
  return picture;
}

/** @type {(canvas: HTMLCanvasElement) => Promise<Picture>} Shrunk until it fits in a message. */
async function sendable(canvas) {
  const deflated = await deflatedPixels(canvas);
  if (deflated.byteLength > MAX_SENT_BYTES) return sendable(scaled(canvas, 0.7));
  return { id: `${Date.now()}`, canvas, deflated };
}

/** @type {(picture: Picture, grid?: Grid) => Promise<Sketch>} */
export async function readPicture(picture, grid) {
  const { id, canvas, deflated = await deflatedPixels(canvas) } = picture;
  const { width, height } = canvas;
  const found = await call("analysis-picture", { width, height, grid }, deflated);
  keep(picture);
  const tiles = found.tiles && { ...found.tiles, picture: id, read: found.draft.board };
  return { ...sketchOf(found), tiles };
}

/** @type {(tiles: Tiles, row: number, col: number) => number[]} Where two of its lines cross. */
export function crossing({ ys, xs, perspective }, row, col) {
  const matrix = perspective ?? [1, 0, 0, 0, 1, 0, 0, 0, 1];
  const [x, y, w] = [0, 3, 6].map(
    (at) => matrix[at] * xs[col] + matrix[at + 1] * ys[row] + matrix[at + 2],
  );
  return [x / w, y / w];
}

/**
 * The cells of a picture, each stretched to a square, so that they lie under the board's own.
 * @param {Picture} picture
 * @param {Tiles} tiles
 */
export function backdropOf({ canvas }, tiles) {
  const [rows, cols] = [tiles.ys.length - 1, tiles.xs.length - 1];
  const size = Math.min(Math.floor(BACKDROP_PX / Math.max(rows, cols)), 96);
  const backdrop = canvasOf(cols * size, rows * size);
  backdrop.className = "backdrop";
  const pen = backdrop.getContext("2d");
  for (let row = 0; pen && row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const [x, y] = crossing(tiles, row, col);
      const [right, below] = [crossing(tiles, row, col + 1), crossing(tiles, row + 1, col)];
      const cell = new DOMMatrix([right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y]);
      const square = new DOMMatrix([size, 0, 0, size, col * size, row * size]);
      pen.save();
      pen.beginPath();
      pen.rect(col * size, row * size, size, size);
      pen.clip();
      pen.setTransform(square.multiply(cell.inverse()));
      pen.drawImage(canvas, 0, 0);
      pen.restore();
    }
  }
  return backdrop;
}

/** @param {Picture} picture */
function keep(picture) {
  const { pictures } = recent.value;
  if (pictures.includes(picture)) return;
  recent.update({ pictures: [...pictures, picture].slice(-KEPT_IN_MEMORY) });
  if (picture.id === keptId) return;
  setTimeout(() => {
    const address = picture.canvas.toDataURL("image/jpeg", 0.92);
    if (address.length > MAX_KEPT_CHARACTERS) return;
    remember("sessionStorage", "picture", `${picture.id} ${address}`);
  });
}

/** @type {(file: File) => Promise<string>} */
function dataAddress(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/** @type {(address: string) => Promise<HTMLImageElement>} */
function loadImage(address) {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { src: address, onerror: reject });
    image.onload = () => (image.naturalWidth ? resolve(image) : reject());
  });
}

/** @type {(width: number, height: number) => HTMLCanvasElement} */
export const canvasOf = (width, height) =>
  Object.assign(document.createElement("canvas"), { width, height });

/**
 * @param {HTMLImageElement | HTMLCanvasElement | ImageBitmap} source
 * @param {number} scale
 */
function scaled(source, scale) {
  const [width, height] = [source.width, source.height].map((side) => Math.ceil(side * scale));
  const canvas = canvasOf(width, height);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Refusal(_("this browser cannot draw the picture"));
  pen.fillStyle = "#fff"; // what is clear in a picture would otherwise be black
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(source, 0, 0, width, height);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
function deflatedPixels(canvas) {
  const rgba = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
  const rgb = new Uint8Array((rgba.length / 4) * 3);
  for (let to = 0; to < rgb.length; to++) rgb[to] = rgba[to + Math.floor(to / 3)];
  const stream = new Blob([rgb]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}
