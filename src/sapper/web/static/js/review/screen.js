/** The review: finds the game to show, and moves through it. */

import { call, reasonFor } from "../api.js";
import { Board } from "../board/board.js";
import { listenToKeys } from "../board/keyboard.js";
import { listenToZoom } from "../board/zoom.js";
import { byId, html, onClicks, setText } from "../dom.js";
import { clockFace, counted, sentence } from "../format.js";
import { goTo } from "../navigation.js";
import { session } from "../play/session.js";
import { showMarks } from "../prose.js";
import { Frames } from "./frames.js";
import { commentPanel, momentButton, summaryPanel } from "./panels.js";
import * as playback from "./playback.js";
import { timeline } from "./timeline.js";

/** @import { Screen } from "../types.js" */
/** @typedef {{review: import("./types.js").Review, replay: string}} Found */

const board = new Board(byId("review-board"), "The game under review");
const scrubber = byId("scrubber", HTMLInputElement);

/** @type {Frames} */
let frames;
let replay = "";
/** @type {Found | null} */
let fromFile = null;
let frame = 0;
let visits = 0;

/** @param {string} text */
function showNothing(text) {
  byId("review-card").hidden = byId("move-panel").hidden = true;
  byId("summary").replaceChildren(html("p", {}, text));
}

/** @param {Found} found */
function showReview(found) {
  const { review } = found;
  frames = new Frames(review);
  replay = found.replay;
  byId("review-card").hidden = byId("move-panel").hidden = false;
  byId("review-title").replaceChildren(html("span", {}, review.summary.title));
  byId("summary").replaceChildren(...summaryPanel(review.summary, board));
  byId("timeline").replaceChildren(timeline(review));
  const items = review.moments.map((moment) =>
    momentButton(moment, frames.timeOf(moment.index), () => jumpTo(moment.index)),
  );
  byId("moments").replaceChildren(...items);
  byId("try-again").toggleAttribute("disabled", !frames.last);
  scrubber.max = `${review.seconds}`;
  jumpTo(review.first_shown);
}

/** @param {number} wanted */
function showFrame(wanted) {
  frame = wanted;
  const move = frames.review.frames[frame];
  const words = move
    ? commentPanel(move.comment, board)
    : [html("strong", {}, "The end of the game")];
  const place = move ? `Move ${frame + 1} of ${frames.last}` : counted(frames.last, "move");
  board.show(frames.picture(frame));
  board.highlight("named", []);
  board.highlight("played", move ? [move.cell] : []);
  showMarks(board, move && !playback.isPlaying() ? move.comment.marks : {});
  if (move) board.scrollTo([move.cell]);
  byId("move").replaceChildren(...words);
  byId("review-place").textContent = place;
  scrubber.setAttribute("aria-valuetext", place);
  showCurrentMoment();
}

function showCurrentMoment() {
  const strip = byId("moments");
  for (const item of strip.querySelectorAll("button")) {
    const isCurrent = item.dataset.frame === `${frame}`;
    item.setAttribute("aria-current", `${isCurrent}`);
    if (!isCurrent) continue;
    const least = item.offsetLeft + item.offsetWidth - strip.clientWidth;
    strip.scrollLeft = Math.min(Math.max(strip.scrollLeft, least), item.offsetLeft);
  }
}

/** @param {number} seconds */
function showClock(seconds) {
  scrubber.valueAsNumber = seconds;
  setText(byId("review-clock"), clockFace(seconds));
}

/** @param {number} seconds */
function showTime(seconds) {
  showClock(seconds);
  if (frames.frameAt(seconds) !== frame) showFrame(frames.frameAt(seconds));
}

/** @param {number} wanted */
function jumpTo(wanted) {
  playback.stop();
  showFrame(Math.min(Math.max(wanted, 0), frames.last));
  showClock(frames.timeOf(frame));
}

function togglePlayback() {
  if (playback.isPlaying()) {
    playback.stop();
    showFrame(frame);
  } else
    playback.play(
      frame < frames.last - 1 ? scrubber.valueAsNumber : 0,
      frames.review.seconds,
      showTime,
    );
}

/** The frame that can be played on from: at the end, the one before the last move. */
function playableFrame() {
  return Math.max(Math.min(frame, frames.last - 1), 0);
}

async function tryAgain() {
  const action = { do: "try", replay: replay, index: playableFrame() };
  const answer = await session.act(action);
  if (answer && !answer.refusals.length) goTo("play");
}

async function analyseHere() {
  const { showDiagram } = await import("../analysis/screen.js");
  showDiagram({ board: frames.position(playableFrame()), mine_count: frames.review.mine_count });
}

/** @param {Found} found */
export function showFile(found) {
  fromFile = found;
  return goTo("review=file");
}

/** @param {() => void} action */
function withGame(action) {
  return () => byId("review-card").hidden || action();
}

const stops = () => frames.review.moments.map((moment) => moment.index);
const back = withGame(() => jumpTo(frame - 1));
const on = withGame(() => jumpTo(frame + 1));
const keyBack = withGame(() => jumpTo(stops().findLast((at) => at < frame) ?? 0));
const keyOn = withGame(() => jumpTo(stops().find((at) => at > frame) ?? frames.last));

listenToZoom(board);
listenToKeys(board, {});
scrubber.addEventListener("input", () => {
  playback.stop();
  showTime(scrubber.valueAsNumber);
});
onClicks({
  "step-back": back,
  "step-on": on,
  "key-back": keyBack,
  "key-on": keyOn,
  playback: togglePlayback,
  "try-again": tryAgain,
  "analyse-here": analyseHere,
});

/** @type {Screen} */
export const screen = {
  async enter(wanted) {
    const visit = ++visits;
    playback.stop();
    if (wanted === "file" && fromFile) return showReview(fromFile);
    showNothing("Looking over the game…");
    try {
      const saved = wanted === "file" ? null : wanted;
      const found = await call("review", { saved });
      if (visit !== visits) return;
      if (found) showReview(found);
      else showNothing("Finish a game, and every move of it is judged here.");
    } catch (error) {
      if (visit === visits) showNothing(sentence(reasonFor(error)));
    }
  },
  leave: playback.stop,
  shortcuts: {
    arrowleft: back,
    ",": back,
    arrowright: on,
    ".": on,
    "[": keyBack,
    "]": keyOn,
    home: withGame(() => jumpTo(0)),
    end: withGame(() => jumpTo(frames.last)),
    p: withGame(togglePlayback),
    r: withGame(tryAgain),
  },
};
