/** The review: moves through a game, under one of its topics. */

import { Badge, Blocks } from "../blocks.js";
import { Board } from "../board/board.js";
import { listenToKeys } from "../board/keyboard.js";
import { Layer, Mounted } from "../board/mount.js";
import { listenToZoom } from "../board/zoom.js";
import { chooseFile } from "../files.js";
import { _, dateAndTime, ngettext, number } from "../i18n.js";
import { useKeys } from "../keys.js";
import { goTo } from "../navigation.js";
import { session } from "../play/session.js";
import { oneAtATime, useAnswer } from "../state.js";
import { html, Meter, Tool, useEffect, useLayoutEffect, useMemo } from "../ui.js";
import { useWalk } from "../walkthrough.js";
import { CommentPanel } from "./comment.js";
import { Frames } from "./frames.js";
import { Overlay } from "./overlay.js";
import { place, showTime, stopAt } from "./state.js";
import { Timeline } from "./timeline.js";

/** @import { Reviewed, SummaryView, TopicView } from "../api-types.js" */
/** @import { Walk } from "../walkthrough.js" */
/** @typedef {ReturnType<typeof stepsFrom>} Steps */

const board = new Board(_("The game under review"), {
  id: "review-board",
  class: "ruled overview",
});
listenToZoom(board);
listenToKeys(board, {});
const focusTimeline = () => document.getElementById("scrubber")?.focus({ preventScroll: true });
// The board's own cursor is for those who reach it by Tab. After a click, the arrows step.
board.frame.addEventListener("click", focusTimeline);

const tryFrom = oneAtATime(async (/** @type {string} */ replay, /** @type {number} */ index) => {
  const answer = await session.act({ do: "try", replay, index });
  if (answer && !answer.refusals.length) await goTo("play");
});

/** @param {{argument: string}} props `file`, a saved game's id, or nothing for the last game. */
export function View({ argument }) {
  const { replay } = place.use();
  /** @type {import("../api-types.js").Messages["review"]["message"] | null} */
  const message = argument !== "file" ? { saved: argument } : replay ? { replay } : null;
  const { answer, error, isWaiting } = useAnswer("review", message);
  const clicks = useAnswer("review-clicks", answer && { replay: answer.replay });
  if (answer) return html`<${Game} key=${answer.stamp} game=${answer} clicks=${clicks.answer} />`;
  let text = _("Finish a game, and every move of it is judged here.");
  if (!message) text = _("That replay is no longer here: open it again.");
  else if (isWaiting) text = _("Looking over the game…");
  return html`<div class="side">
    <section id="summary" class="card panel"><p>${error || text}</p></section>
    <section class="card panel"><${OpenReplay} /></section>
  </div>`;
}

/** @param {{game: Reviewed, clicks: TopicView | null}} props */
function Game({ game, clicks }) {
  const { summary, playback, mine_count: mineCount } = game.review;
  const frames = useMemo(() => new Frames(playback), [playback]);
  const kept = place.value;
  const here = kept.stamp === game.stamp ? kept : { ...kept, topic: 0, frame: null, seconds: null };
  const topics = [...game.review.topics, clicks];
  const topic = topics[here.topic] ?? game.review.topics[0];
  const frame = Math.min(here.frame ?? topic.first_shown, frames.last);
  const seconds = here.seconds ?? frames.timeOf(frame);
  const comment = topic.comments[frame];
  const remark = (here.showsAnswer && comment.answer) || comment.remark;
  const move = playback.frames[frame];
  const pins = here.isPlaying ? [] : remark.pins;
  const walk = useWalk(remark.slides);
  const steps = stepsFrom(game, frames, topic, frame, walk);

  useLayoutEffect(() => {
    stopAt({ stamp: game.stamp, topic: here.topic, frame: here.frame });
    return () => place.update({ isPlaying: false });
  }, []);
  useKeys(keysFor(steps, walk));
  useLayoutEffect(() => {
    const marks = here.isPlaying || walk.isOpen || pins.length ? {} : remark.marks;
    const played = move ? [move.cell] : [];
    const better = pins.filter((pin) => move && pin.kind !== "waste").map((pin) => pin.cell);
    board.show(frames.picture(frame));
    board.highlight("played", played);
    board.mark(marks);
    board.scrollTo([...Object.values(marks).flat(), ...better, ...played]);
  }, [frame, remark, here.isPlaying, walk.isOpen]);
  useEffect(() => (here.isPlaying ? runClock(frames) : undefined), [here.isPlaying]);

  const label = move
    ? _("Move {move} of {count}", { move: frame + 1, count: frames.last })
    : ngettext("{count} move", "{count} moves", frames.last);
  const figures = game.review.running_figures[frame].map(
    (value, at) => html`<span>${game.review.figure_names[at]} <strong>${value}</strong></span>`,
  );
  const tabs = topics.map(
    (it, index) => html`<button type="button" class="quiet" aria-pressed=${index === here.topic}
      aria-busy=${!it} onClick=${() => stopAt({ topic: index, frame: null })}>
      ${it?.name ?? _("Clicks")}
    </button>`,
  );
  const playable = Math.max(Math.min(frame, frames.last - 1), 0);
  return html`<div id="review-card" class="board-card card">
      <div class="bar">
        <h2 class="title"><span>${summary.title}</span></h2>
        <p id="review-place" class="note">${label}</p>
        <${Meter} icon="clock" name=${_("Time")}><span id="review-clock" role="timer">${number(seconds, 2)}</span><//>
      </div>
      <${Mounted} board=${board} />
      <${Layer} board=${board}>
        <${Overlay} playback=${playback} pins=${pins} seconds=${here.seconds} />
      <//>
      <p id="running-figures" class="note">${figures}</p>
      <${Timeline} frames=${frames} topic=${topic} frame=${frame} seconds=${seconds} label=${label}
        best=${topic === clicks ? null : game.review.best_pace} steps=${steps} />
    </div>
    <div class="side">
      <${Summary} summary=${summary} />
      <section id="move-panel" class="card panel" aria-label=${_("This move")}>
        <div class="topics" role="group" aria-label=${_("What to step through")}>${tabs}</div>
        ${!move && !here.topic && html`<p class="again">${summary.verdict.headline}</p>`}
        ${
          topics[here.topic]
            ? html`<${CommentPanel} comment=${comment} remark=${remark} walk=${walk} board=${board}
              steps=${steps} position=${frames.position(playable)} mineCount=${mineCount}
              canTry=${frames.last > 0} />`
            : html`<p id="move" class="note">${_("Working out the fewest clicks…")}</p>`
        }
      </section>
      <section id="review-figures" class="card panel" aria-label=${_("Figures")}>
        <${Blocks} blocks=${[...summary.blocks, summary.all_figures]} />
        <${OpenReplay} />
      </section>
    </div>`;
}

/** @param {{summary: SummaryView}} props */
function Summary({ summary: { verdict, facts, played_at } }) {
  const notes = played_at === null ? facts : [dateAndTime(played_at), ...facts];
  return html`<section id="summary" class="card panel" aria-label=${_("Verdict")}>
    <div class="heading">
      <${Badge} badge=${verdict.badge} />${notes.map((it) => html`<span class="note">${it}</span>`)}
    </div>
    <p>${verdict.headline} ${verdict.time_cost}</p>
  </section>`;
}

function OpenReplay() {
  return html`<${Tool} icon="file" text=${_("Open a replay")} onClick=${chooseFile} />
    <p class="note">${_("Or drop one on this page: AVF, RMV, MVF, EVF, RAWVF or sapper’s own.")}</p>`;
}

/**
 * @param {Reviewed} game
 * @param {Frames} frames
 * @param {TopicView} topic
 * @param {number} frame
 * @param {Walk} walk
 */
function stepsFrom(game, frames, topic, frame, walk) {
  /** @param {number} wanted */
  const jumpTo = (wanted) => stopAt({ frame: Math.min(Math.max(wanted, 0), frames.last) });
  const stops = topic.moments.map((moment) => moment.index);
  /** Keys can come faster than the screen is drawn. */
  const now = () => place.value.frame ?? frame;
  return {
    jumpTo,
    back: () => jumpTo(now() - 1),
    on: () => jumpTo(now() + 1),
    keyBack: () => jumpTo(Math.max(0, ...stops.filter((at) => at < now()))),
    keyOn: () => jumpTo(Math.min(frames.last, ...stops.filter((at) => at > now()))),
    toggleBest: () => place.update({ showsBest: !place.value.showsBest }),
    nextTopic() {
      stopAt({ topic: (place.value.topic + 1) % (game.review.topics.length + 1), frame: null });
    },
    /** After a jump the clock stands at the frame's move, so play begins with the wait before it. */
    togglePlayback() {
      const { isPlaying, seconds } = place.value;
      if (isPlaying) place.update({ isPlaying: false });
      else showTime(frames, now() < frames.last ? (seconds ?? frames.timeOf(now() - 1)) : 0, true);
    },
    showAnswer() {
      if (walk.isOpen) return walk.turn(1);
      focusTimeline(); // the button that has the focus is about to go
      place.update({ showsAnswer: true, isPlaying: false });
    },
    tryAgain: () => frames.last && tryFrom(game.replay, Math.min(now(), frames.last - 1)),
  };
}

/** @type {(steps: Steps, walk: Walk) => import("../keys.js").Keys} */
function keysFor(steps, walk) {
  return {
    arrowleft: steps.back,
    arrowright: steps.on,
    ",": !walk.isOpen && steps.back,
    ".": !walk.isOpen && steps.on,
    "[": steps.keyBack,
    "]": steps.keyOn,
    home: () => steps.jumpTo(0),
    end: () => steps.jumpTo(Infinity),
    p: steps.togglePlayback,
    r: steps.tryAgain,
    i: steps.showAnswer,
    b: steps.toggleBest,
    c: steps.nextTopic,
    x: () => document.querySelector("#review-figures details")?.toggleAttribute("open"),
  };
}

/** @param {Frames} frames Plays on in real time, or faster. It returns what stops it. */
function runClock(frames) {
  let lastDrawn = performance.now();
  let animation = requestAnimationFrame(function draw() {
    const { seconds, speed, isPlaying } = place.value;
    const passed = (performance.now() - lastDrawn) / 1000;
    lastDrawn = performance.now();
    if (isPlaying) showTime(frames, (seconds ?? 0) + passed * speed, true);
    animation = requestAnimationFrame(draw);
  });
  return () => cancelAnimationFrame(animation);
}
