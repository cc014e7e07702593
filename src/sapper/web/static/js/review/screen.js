/** The review: finds the game to show, and moves through it. */

import { call, reasonFor } from "../api.js";
import { Board } from "../board/board.js";
import { listenToKeys } from "../board/keyboard.js";
import { listenToZoom } from "../board/zoom.js";
import { byId, html, onClicks, setText } from "../dom.js";
import { capitalized, clockFace, counted, sentence } from "../format.js";
import { goTo } from "../navigation.js";
import { session } from "../play/session.js";
import { showMarks } from "../prose.js";
import { commentOn, momentButton, moments, summary } from "./commentary.js";
import * as playback from "./playback.js";
import { Reel } from "./reel.js";
import { timeline } from "./timeline.js";

/** @import { Review, Screen } from "../types.js" */

const board = new Board(byId("review-board"), "The game under review");
const scrubber = byId("scrubber", HTMLInputElement);

/** @type {Reel} */
let reel;
/** @type {Review | null} */
let fromFile = null;
let frame = 0;
let visits = 0;

/** @param {string} text */
function showNothing(text) {
  byId("review-table").hidden = byId("move-panel").hidden = true;
  byId("summary").replaceChildren(html("p", {}, text));
}

/** @param {Review} review */
function showReview(review) {
  reel = new Reel(review);
  byId("review-table").hidden = byId("move-panel").hidden = false;
  const title = [capitalized(review.level), review.player].filter(Boolean).join(" · ");
  byId("review-title").replaceChildren(html("span", {}, title));
  byId("summary").replaceChildren(...summary(review, board));
  byId("timeline").replaceChildren(timeline(reel));
  const items = moments(review).map((index) => momentButton(review, index, () => jumpTo(index)));
  byId("moments").replaceChildren(...items);
  byId("try-again").toggleAttribute("disabled", !reel.last);
  scrubber.max = `${reel.seconds}`;
  jumpTo(review.moves.at(-1)?.judgement?.fatal ? reel.last - 1 : reel.last);
}

/** @param {number} wanted */
function showFrame(wanted) {
  frame = wanted;
  const move = reel.review.moves[frame];
  const ending = { words: [html("strong", {}, "The end of the game")], marks: {} };
  const { words, marks } = move ? commentOn(move, board) : ending;
  const place = move ? `Move ${frame + 1} of ${reel.last}` : counted(reel.last, "move");
  board.show(reel.picture(frame));
  board.highlight("named", []);
  board.highlight("played", move ? [move.cell] : []);
  showMarks(board, playback.isPlaying() ? {} : marks);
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
  if (reel.frameAt(seconds) !== frame) showFrame(reel.frameAt(seconds));
}

/** @param {number} wanted */
function jumpTo(wanted) {
  playback.stop();
  showFrame(Math.min(Math.max(wanted, 0), reel.last));
  showClock(reel.timeOf(frame));
}

function togglePlayback() {
  if (playback.isPlaying()) {
    playback.stop();
    showFrame(frame);
  } else playback.play(frame < reel.last - 1 ? scrubber.valueAsNumber : 0, reel.seconds, showTime);
}

/** The frame that can be played on from: at the end, the one before the last move. */
function playableFrame() {
  return Math.max(Math.min(frame, reel.last - 1), 0);
}

async function tryAgain() {
  const action = { do: "try", replay: reel.review.replay, index: playableFrame() };
  const answer = await session.act(action);
  if (answer && !answer.refusals.length) goTo("play");
}

async function analyseHere() {
  const { showDiagram } = await import("../analysis/screen.js");
  showDiagram({ board: reel.position(playableFrame()), mine_count: reel.review.mine_count });
}

/** @param {Review} review */
export function showFile(review) {
  fromFile = review;
  return goTo("review=file");
}

/** @param {() => void} action */
function withGame(action) {
  return () => byId("review-table").hidden || action();
}

const back = withGame(() => jumpTo(frame - 1));
const on = withGame(() => jumpTo(frame + 1));
const keyBack = withGame(() => jumpTo(moments(reel.review).findLast((at) => at < frame) ?? 0));
const keyOn = withGame(() => jumpTo(moments(reel.review).find((at) => at > frame) ?? reel.last));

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
      if (found) showReview(found.review);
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
    end: withGame(() => jumpTo(reel.last)),
    p: withGame(togglePlayback),
    r: withGame(tryAgain),
    escape: () => goTo("play"),
  },
};
