/**
 * Answers `play` messages until Python has started.
 *
 * Each turn is written to a journal in `localStorage` before it is shown. The Python of whichever
 * tab is next ready takes in every journal: see `web/stand_in.py`.
 */

import { language } from "../i18n.js";
import { recall } from "../memory.js";
import { build } from "../site/build.js";
import { areSame } from "./deck.js";
import { Field } from "./field.js";
import { Game } from "./game.js";
import { keepLast, lastBlank, lastGame, newId, reword } from "./last-game.js";
import { layoutOf } from "./layout.js";
import { raceOf } from "./race.js";
import { read, write } from "./storage.js";

/** @import { Turn } from "../api-types.js" */
/** @import { Action, GameRecord, GameState, Message } from "./types.js" */

export class StandIn {
  /** @type {Game | null} */
  game = null;
  /** @type {Action[]} For Python to repeat: what led to the game, while that has no click. */
  owed = [];
  /** @type {Map<string, GameRecord>} By the names of their journals, which may be unwritable. */
  records = new Map();
  #journal = "";

  constructor() {
    this.#takeUp(lastGame());
    const opening = this.game?.record.opening;
    if (opening && !this.game?.hasNews) this.owed = [opening];
  }

  /**
   * @param {Message} message The actions that are done are taken out of it.
   * @returns {Turn | null} Null if the rest must wait for Python.
   */
  answer(message) {
    const { actions = [], away, stamp } = message;
    this.game?.tick(Boolean(away) && !actions.length);
    const count = actions.length;
    while (actions.length && this.#do(actions[0])) {
      actions.shift();
      this.game?.tick();
    }
    const game = this.game;
    if (!game) return null;
    game.tick(Boolean(away));
    this.save();
    const { turn } = build.opening;
    const view = { ...turn.game, ...game.view };
    if (actions.length < count && stamp) message.stamp = view.stamp;
    if (actions.length) return null;
    const preferences = {
      ...turn.preferences,
      ...JSON.parse(recall("localStorage", "preferences") ?? "{}"),
    };
    const forms = stamp
      ? { menu: null, settings: null, today: null }
      : { today: read(`today ${language}`) ?? turn.today };
    return { ...turn, ...forms, preferences, game: view, options: game.record.options };
  }

  save() {
    const { game } = this;
    if (!game) return;
    game.tick();
    if (game.hasNews) {
      this.records.set(this.#journal, game.record);
      write(this.#journal, game.record);
      if (game.record.clicks.length) this.owed = [];
    }
    keepLast({ ...game.state, view: { ...game.state.view, status: game.view.status } });
  }

  /** @param {Action} action */
  #do(action) {
    const { game } = this;
    if (action.do === "prefer") {
      write("preferences", { ...read("preferences"), ...action.values });
      return true;
    }
    if (action.do === "board")
      return this.#begin(onLayout(action.code, action.mode, action), action);
    if (action.do === "race") return this.#begin(inRace(action.link ?? ""), action);
    if (!game) return false;
    if ("cell" in action) return game.click(action.do, action.cell);
    if (action.do === "new") {
      const blank = lastBlank();
      return (
        !!blank && areSame(blank.record.options, game.record.options) && this.#begin(blank, action)
      );
    }
    if (!["pause", "unpause"].includes(action.do) || !game.hasNews) return false;
    game.record.paused = action.do === "pause" && ["ready", "playing"].includes(game.view.status);
    return true;
  }

  /**
   * @param {GameState | null} state
   * @param {Action} action
   */
  #begin(state, action) {
    if (!state) return false;
    this.save();
    this.#takeUp(state);
    this.owed.push(action);
    return true;
  }

  /** @param {GameState | null} state */
  #takeUp(state) {
    if (state) state.record.copy_id ||= newId();
    if (state) reword(state);
    this.game = state && new Game(state);
    this.#journal = `journal ${Date.now()} ${newId()}`;
  }
}

/**
 * As `start_race` in `play/race.py` begins it.
 * @param {string} link
 */
function inRace(link) {
  const race = raceOf(link);
  const state = race && onLayout(race.board, race.mode, { do: "race", link, waits: true });
  if (!state) return null;
  state.view.race = race.view;
  if (race.timedStart) {
    state.record.clicks.push({ kind: "reveal", cell: race.timedStart, seconds: 0, is_move: true });
    state.is_timed = true;
  }
  return state;
}

/**
 * A game on a given layout.
 * @param {string} code
 * @param {string | undefined} mode
 * @param {Action} opening What makes Python begin the same game.
 * @returns {GameState | null}
 */
function onLayout(code, mode = "classic", opening) {
  const [layout, { turn, levels, given }] = [layoutOf(code), build.opening];
  if (!layout || !Object.hasOwn(given, mode)) return null;
  const { rows, cols, mines, start } = layout;
  const field = new Field(Array(rows).fill(".".repeat(cols)), mines);
  if (start) field.open([start]);
  if (field.isOver) return null;
  const size = `${cols}x${rows}/${mines.length}`;
  const [level, title] = levels[size] ?? [size, size];
  const options = { ...turn.options, level, mode };
  const unplayed = { base_moves: null, clicks: [], seconds: 0, paused: false, auto_flagged: false };
  const record = { id: newId(), copy_id: "", options, opening, mines, ...unplayed };
  const view = { ...given[mode], title };
  return { record, view, language, rows: field.rows, mine_count: mines.length, is_timed: false };
}
