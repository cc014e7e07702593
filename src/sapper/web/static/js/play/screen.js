/** The game: puts the board, its controls, the coach and the result together. */

import { announce } from "../alerts.js";
import { Mounted } from "../board/mount.js";
import { _, clockFace } from "../i18n.js";
import { useKeys } from "../keys.js";
import { preferences } from "../preferences.js";
import { html, Icon, Meter, Tool, useLayoutEffect } from "../ui.js";
import { keepZoom, showAids, showCellSize } from "./aids.js";
import * as coach from "./coach.js";
import { CoachPanel } from "./coach-panel.js";
import { showEffects } from "./effects.js";
import { Extras } from "./extras.js";
import { listenToPlayer } from "./gestures.js";
import { boardAction, raceCodeIn } from "./link.js";
import { Menu } from "./menu.js";
import { recordPointer } from "./pointer.js";
import { RaceBar, RaceCard } from "./race.js";
import { EarlyResult, Result } from "./result.js";
import { session } from "./session.js";
import { board, command, isOver, liveGame, play } from "./state.js";

/** @import { GameView } from "../api-types.js" */
/** @import { GameSummary } from "./state.js" */

const ARROWS = ["arrowup", "arrowdown", "arrowleft", "arrowright"];

const showMenu = () => play.update({ isMenuOpen: session.game !== null });
const togglePause = () => command(session.game?.paused ? "unpause" : "pause")();

export function View() {
  const { game, isMenuOpen, link } = play.use();
  const chosen = preferences.use();
  useLayoutEffect(showAids, [chosen]);
  useLayoutEffect(showCellSize, [chosen.cell_size]);
  useLayoutEffect(() => {
    play.update({ isFlagging: chosen.tap === "flag" && !chosen.no_flags });
  }, [chosen.tap, chosen.no_flags]);
  // The buttons and keys that would put its help away go with the coach.
  useLayoutEffect(() => {
    if (!chosen.hide_coach) return;
    coach.dismiss();
    play.update({ showsOdds: false });
  }, [chosen.hide_coach]);
  useLayoutEffect(() => {
    session.setAway("other screen", false);
    return () => {
      play.update({ botRun: null, question: null, isMenuOpen: false, link: "" });
      session.setAway("other screen", true);
    };
  }, []);
  useKeys(KEYS);
  const card = link && html`<${RaceCard} key=${link} link=${link} />`;
  if (!game) return [card];

  const Panel = game.result ? Result : isOver(game) ? EarlyResult : CoachPanel;
  return html`${card}<div class="board-card card">
      <${StatusBar} game=${game} />
      ${game.race && html`<${RaceBar} key=${game.id} race=${game.race} />`}
      <${Well} game=${game} />
      <${Tools} game=${game} />
    </div>
    <div class="side">
      <${Panel} key=${game.result && game.id} game=${game} result=${game.result} />
      <${Extras} game=${game} />
      ${isMenuOpen && html`<${Menu} />`}
    </div>`;
}

/** @param {{game: GameSummary}} props */
function StatusBar({ game }) {
  return html`<div class="bar status">
    <button type="button" id="choose" class="quiet title" title=${_("Choose a game (M)")}
      onClick=${showMenu}>
      <span id="game-title">${game.title} <span class="note">${game.rules}</span></span>
      <${Icon} name="down" />
    </button>
    <${Meter} icon="flag" name=${_("Mines left")}><span id="mines-left">${game.mines_left}</span><//>
    <${Meter} icon="clock" name=${_("Time")}><${Clock} /><//>
    <${Tool} icon="plus" label=${_("New board")} class="new" onClick=${command("new")} />
  </div>`;
}

function Clock() {
  return html`<span id="clock" role="timer">${clockFace(liveGame.use().seconds)}</span>`;
}

/** @param {{game: GameSummary}} props */
function Well({ game }) {
  const { isAsking } = play.value;
  const isRuled = game.status === "lost"; // the verdict may name a cell by its coordinates
  useLayoutEffect(() => board.focus(), []);
  useLayoutEffect(lookAtTheAction, [game.id]);
  // The result takes the coach's place, and with it may go the button that had the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) board.focus();
  }, [game.result === null]);
  const veil = html`<div class="veil">
    <p>${_("Paused")}</p>
    <${Tool} icon="play" text=${_("Resume")} class="primary" onClick=${command("unpause")} />
  </div>`;
  const look = `well ${game.status} ${isAsking ? "asking" : ""} ${isRuled ? "ruled" : ""}`;
  return html`<${Mounted} board=${board} class=${look}>${game.paused && veil}<//>`;
}

/** @param {{game: GameSummary}} props */
function Tools({ game }) {
  const { isFlagging, isTrayOpen, isAsking, advice } = play.value;
  const { no_flags, hide_coach } = preferences.value;
  const hasPanel = isTrayOpen || isAsking || advice !== null;
  function togglePanel() {
    coach.dismiss();
    play.update({ isTrayOpen: !hasPanel });
  }
  return html`<div class="bar tools">
    <${Tool} icon="flag" text=${_("verb|Flag")} id="flag-switch" aria-pressed=${isFlagging} hidden=${no_flags}
      title=${_("A tap or click sets a flag")}
      onClick=${() => play.update({ isFlagging: !isFlagging })} />
    <${Tool} icon="bulb" text=${_("Hint")} id="hint" title=${_("Hint (I)")} hidden=${hide_coach}
      disabled=${game.paused || isOver(game)} onClick=${coach.hint} />
    <${Tool} icon="undo" label=${_("Undo")} class="quiet" disabled=${!game.can_undo}
      onClick=${command("undo")} />
    <${Tool} icon="pause" label=${_("Pause")} class="quiet" disabled=${isOver(game)}
      onClick=${togglePause} />
    <${Tool} icon=${hasPanel ? "close" : "more"} id="more" class="quiet" onClick=${togglePanel}
      label=${hasPanel ? _("Put away") : _("Odds, the bot and more")} />
  </div>`;
}

/** A board that scrolls may have been opened far from its corner. */
function lookAtTheAction() {
  const open = board.cellsWith("012345678");
  // All that is open if it fits, and for certain one cell of it.
  board.scrollTo(open);
  board.scrollTo(open.slice(0, 1));
}

/** @type {(game: GameView, before: GameView | null) => void} */
function announceChange(game, before) {
  const { result, title } = game;
  if (result && !before?.result) {
    announce(
      `${game.race?.outcome || result.title} ${result.figures[0].value}. ${result.standing}`,
    );
  } else if (game.paused && !before?.paused) announce(_("Paused."));
  else if (game.id !== before?.id && game.status === "ready") {
    announce(_("New board: {title}. Mines: {count}.", { title, count: game.mines_left }));
  }
}

session.onChange((game, before) => {
  board.show(game.board);
  board.grid.classList.toggle("live", !isOver(game));
  showAids();
  announceChange(game, before);
  const { board: _rows, stamp, clicks: _clicks, seconds: _seconds, ...summary } = game;
  if (JSON.stringify(summary) !== JSON.stringify(play.value.game)) play.update({ game: summary });
  if (game.id === before?.id && stamp !== before.stamp) showEffects(game, before);
});
listenToPlayer();
recordPointer();
keepZoom();

/** @param {() => void} action With the coach hidden, a stray key must not cost a record. */
const ifCoached = (action) => () => preferences.value.hide_coach || action();
const askWhy = () =>
  board.grid.matches(".keyed:focus-within") ? coach.why(board.cursor) : coach.toggleAsking();

const KEYS = {
  n: command("new"),
  f2: command("new"),
  r: command("retry"),
  u: command("undo"),
  p: togglePause,
  m: showMenu,
  i: ifCoached(coach.hint),
  y: ifCoached(askWhy),
  o: ifCoached(coach.toggleOdds),
  b: ifCoached(coach.botStep),
  "shift+b": ifCoached(coach.toggleBot),
  escape() {
    coach.stopBot();
    coach.dismiss();
  },
  ...Object.fromEntries(ARROWS.map((key) => [key, () => board.focus()])),
};

/** @param {string} code What follows `#board=`. */
export function enter(code) {
  play.update({ link: raceCodeIn(location.hash) });
  if (!code) return;
  history.replaceState(null, "", "#play"); // or a reload would begin the board again
  session.act(boardAction(code));
}
