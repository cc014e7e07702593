/** Fingers and pens: tap, or hold still. Panning is the browser's own scrolling. */

/** @import { Board } from "./board.js" */
/** @import { Cell, Gestures } from "../types.js" */

const HOLD_MS = 400;
const SLACK_PX = 10;
const GLIDE_MS = 100;

/**
 * @param {Board} board
 * @param {Pick<Gestures, "press" | "tap" | "hold">} gestures
 */
export function listenToTouch(board, gestures) {
  /** @type {Map<number, {cell: Cell, x: number, y: number}>} Two thumbs may overlap. */
  const fingers = new Map();
  let holdTimer = 0;
  let scrolledAt = -Infinity;

  function cancel() {
    clearTimeout(holdTimer);
    fingers.clear();
    gestures.press(null, false);
  }

  function held() {
    const [only, second] = fingers.values();
    cancel();
    if (!only || second) return;
    gestures.hold(only.cell);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
  }

  board.grid.addEventListener("pointerdown", (event) => {
    const cell = board.cellOf(event.target);
    if (event.pointerType === "mouse" || !cell) return;
    event.preventDefault(); // or the browser follows a tap with mouse events
    if (event.timeStamp - scrolledAt < GLIDE_MS) return; // this finger only stops the board gliding
    fingers.set(event.pointerId, { cell, x: event.clientX, y: event.clientY });
    gestures.press(cell, false);
    clearTimeout(holdTimer);
    holdTimer = setTimeout(held, HOLD_MS);
  });

  addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    if (Math.hypot(event.clientX - finger.x, event.clientY - finger.y) > SLACK_PX) cancel();
  });

  addEventListener("pointerup", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    fingers.delete(event.pointerId);
    if (!fingers.size) cancel();
    gestures.tap(finger.cell);
  });

  board.frame.addEventListener("scroll", (event) => {
    scrolledAt = event.timeStamp;
  });
  board.grid.addEventListener("pointercancel", cancel);
}
