/** Plays a game in real time, or faster. */

import { byId, setPressed } from "../dom.js";

let animation = 0;

export function isPlaying() {
  return animation !== 0;
}

export function stop() {
  cancelAnimationFrame(animation);
  animation = 0;
  setPressed("playback", false);
  byId("move").setAttribute("aria-live", "polite");
}

/**
 * @param {number} from
 * @param {number} until
 * @param {(seconds: number) => void} showTime
 */
export function play(from, until, showTime) {
  let seconds = from;
  let lastDrawn = performance.now();

  function draw() {
    const now = performance.now();
    seconds += ((now - lastDrawn) / 1000) * Number(byId("speed", HTMLSelectElement).value);
    lastDrawn = now;
    if (seconds < until) animation = requestAnimationFrame(draw);
    else stop();
    showTime(Math.min(seconds, until));
  }

  setPressed("playback", true);
  byId("move").setAttribute("aria-live", "off"); // it changes faster than it could be read out
  animation = requestAnimationFrame(draw);
}
