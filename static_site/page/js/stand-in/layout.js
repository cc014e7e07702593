/** Reads a board code. `rules/code.py` defines it. */

/** @import { Cell } from "../api-types.js" */

/** @typedef {{rows: number, cols: number, mines: Cell[], start: Cell | null}} Layout */

const MAX_SIDE = 100;

/**
 * @param {string} code
 * @returns {Layout | null} Null unless the code is valid. Python then says what is wrong.
 */
export function layoutOf(code) {
  const text = /^sap1-([\w-]+)$/.exec(code)?.[1].replaceAll("-", "+").replaceAll("_", "/");
  if (!text || text.length % 4 === 1) return null;
  const bytes = Array.from(atob(text), (letter) => letter.charCodeAt(0));
  if (bytes.reduce(crc16, 0xffff) !== 0) return null; // a checksum cancels the bytes before it
  const number = () => {
    const byte = bytes.shift() ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * (bytes.shift() ?? 0);
  };
  const [rows, cols, count, start] = [number(), number(), number(), number()];
  const size = rows * cols;
  if (Math.max(rows, cols) > MAX_SIDE || count >= size || start > size) return null;

  const bits = bytes.slice(0, -2).map((byte) => byte.toString(2).padStart(8, "0"));
  const stream = bits.join("");
  const width = Math.floor(Math.log2(size / Math.max(count, 1)));
  const quotients = stream.slice(count * width).match(/0*1/g) ?? [];
  let last = -1;
  const places = quotients.map((zeros, index) => {
    const remainder = [...stream.slice(index * width, (index + 1) * width)].reverse().join("");
    last += ((zeros.length - 1) << width) + Number(`0b0${remainder}`) + 1;
    return last;
  });
  if (places.length !== count || last >= size) return null;
  /** @type {(place: number) => Cell} */
  const cellAt = (place) => [Math.floor(place / cols), place % cols];
  return { rows, cols, mines: places.map(cellAt), start: start ? cellAt(start - 1) : null };
}

/** @type {(crc: number, byte: number) => number} */
function crc16(crc, byte) {
  let next = crc ^ (byte << 8);
  for (let bit = 0; bit < 8; bit++) next = (next << 1) ^ (next & 0x8000 ? 0x11021 : 0);
  return next;
}
