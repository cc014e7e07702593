/** The coach's buttons and words, and what it draws on the board. */

import { ZOOM_STEP, zoomBy } from "../board/zoom.js";
import { _ } from "../i18n.js";
import { preferences } from "../preferences.js";
import { Legend } from "../prose.js";
import { useAnswer } from "../state.js";
import { lessonLink } from "../train/offers.js";
import { html, Tool, useEffect, useLayoutEffect, useState } from "../ui.js";
import { Walk, Walkthrough } from "../walkthrough.js";
import * as coach from "./coach.js";
import { board, command, liveGame, play, useClearOf } from "./state.js";

/** @import { GameSummary } from "./state.js" */

const NO_WALK = new Walk();
const STALE_ODDS_MS = 150;
const SLOW_ANSWER_MS = 500;

/** @param {{game: GameSummary}} props */
export function CoachPanel({ game }) {
  const { advice, isTrayOpen } = play.use();
  const look = `card panel ${isTrayOpen ? "open" : ""}`;
  return html`<section id="coach" class=${look} aria-label=${_("Coach")}>
    <${Tray} game=${game} />
    <${Advice} advice=${advice} />
  </section>`;
}

/** @param {{game: GameSummary}} props */
function Tray({ game: { paused } }) {
  const { isAsking, showsOdds, botRun } = play.value;
  const help = html`
    <${Tool} icon="help" text=${_("Why?")} onClick=${coach.toggleAsking} aria-pressed=${isAsking}
      disabled=${paused} title=${_("Ask why a cell is safe, a mine or unknown (Y)")} />
    <${Tool} icon="percent" text=${_("Odds")} onClick=${coach.toggleOdds} aria-pressed=${showsOdds}
      disabled=${paused} title=${_("The chance of a mine in each cell (O)")} />
    <${Tool} icon="next" text=${_("Step")} onClick=${coach.botStep}
      disabled=${paused} title=${_("The bot makes one move (B)")} />
    <${Tool} icon="bot" text=${_("Bot")} onClick=${coach.toggleBot} aria-pressed=${botRun !== null}
      disabled=${paused} title=${_("The bot plays on (Shift+B)")} />`;
  return html`<div class="pads">
    ${!preferences.value.hide_coach && help}
    <${Tool} icon="retry" label=${_("Restart this board")} onClick=${command("retry")} />
    <${Tool} icon="zoom-out" label=${_("Zoom out")} onClick=${() => zoomBy(board, 1 / ZOOM_STEP)} />
    <${Tool} icon="zoom-in" label=${_("Zoom in")} onClick=${() => zoomBy(board, ZOOM_STEP)} />
  </div>`;
}

/** @param {{advice: import("./state.js").Advice | null}} props */
function Advice({ advice }) {
  const { about, stage, cell } = play.value.question ?? {};
  useAnswer("hint", stage ? { stage } : null, { about, onAnswer: coach.showAdvice });
  useAnswer("why", cell ? { cell } : null, { about, onAnswer: coach.showAdvice });
  // The static site's first answer waits for a solver to start.
  const isThinking = useLasting(about !== undefined, SLOW_ANSWER_MS);
  const walk = advice?.walk ?? NO_WALK;
  const { slides, index } = walk.place.use();
  // The first steps of a proof may be about other cells than the one asked about.
  useLayoutEffect(() => {
    board.highlight("played", advice?.cell ? [advice.cell] : []);
    return () => board.highlight("played", []);
  }, [advice]);
  const panel = useClearOf(slides[index]?.focus ?? []);

  return html`<div id="advice" class="prose" aria-live="polite" ref=${panel}>
    ${play.value.isAsking && !advice && html`<p>${_("Choose a hidden cell to see why it is safe, a mine or unknown.")}</p>`}
    ${isThinking && html`<p class="note">${_("Thinking…")}</p>`}
    <${Walkthrough} walk=${walk} board=${board} label=${advice?.title} extras=${lessonLink} />
  </div>`;
}

/** The odds are on the board for as long as their legend is rendered. */
export function Odds() {
  const about = liveGame.use().game?.stamp;
  const { answer, previous, isWaiting } = useAnswer("odds", {}, { about });
  // The last move's odds stay for a moment, so that the board does not flicker.
  const odds = useLasting(isWaiting, STALE_ODDS_MS) ? null : previous;
  useEffect(() => void (answer && coach.noteHelp("odds")), [answer]);
  useLayoutEffect(() => board.showOdds(odds), [odds]);
  useLayoutEffect(() => () => board.showOdds(null), []);
  return html`<${Legend} odds=${odds} />`;
}

/** @type {(holds: boolean, milliseconds: number) => boolean} A hook: has it held for so long? */
function useLasting(holds, milliseconds) {
  const [hasLasted, setLasted] = useState(false);
  useLayoutEffect(() => {
    if (!holds) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), milliseconds);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && hasLasted;
}
