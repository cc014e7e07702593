/** This tab's game on the server. Actions wait in one queue, so none is lost or overtaken. */

import { showConnectionTrouble, toast } from "../alerts.js";
import { call, reasonFor, setTabGame, Unreachable } from "../api.js";
import { followLanguage } from "../i18n.js";
import { applyPreferences } from "../preferences.js";

/** @import { GameView as Game, Messages, Turn as Answer } from "../api-types.js" */
/** @typedef {NonNullable<Messages["play"]["message"]["actions"]>[number]} Action */

const MAX_ACTIONS = 256;
const HEARTBEAT_MS = 2000;
const RETRY_MS = 700;
const PATIENCE_MS = { heartbeat: 8000, actions: 60_000 };
/** Other actions are dropped while offline, or they would be played later, unseen. */
const WORTH_THE_WAIT = ["board", "race", "pause", "prefer"];

class Session {
  /** @type {Game | null} */
  game = null;
  /** @type {Partial<Answer>} The latest of each field. An answer leaves out what is as it was. */
  known = {};
  /** @type {Promise<unknown> | null} Resolves once every action so far is on the page. */
  lastAction = null;
  /** @type {{action: Action, showsRefusal: boolean, settle: (answer: Answer | null) => void}[]} */
  #queue = [];
  /** @type {((game: Game, before: Game | null) => void)[]} */
  #listeners = [];
  /** @type {Set<unknown>} Why the player is not looking at the board. */
  #absences = new Set(["other screen"]);
  #heardAt = 0;
  #hasNews = false;
  #isSending = false;
  #isOffline = false;
  #heartbeat = 0;

  begin() {
    const noteVisibility = () => this.setAway("hidden", document.hidden);
    document.addEventListener("visibilitychange", noteVisibility);
    noteVisibility();
    this.refresh();
  }

  /** The game's clock: the server's last word, and the time since. */
  get seconds() {
    const since = this.game?.ticking ? (performance.now() - this.#heardAt) / 1000 : 0;
    return (this.game?.seconds ?? 0) + since;
  }

  /** @param {(game: Game, before: Game | null) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Resolves once the result is on the page; to null if the action never took place.
   * @param {Action} action
   * @param {{showsRefusal?: boolean}} caller Whether it tells the player of a refusal by itself.
   * @returns {Promise<Answer | null>}
   */
  act(action, { showsRefusal = false } = {}) {
    if (this.#isOffline && !WORTH_THE_WAIT.includes(action.do)) return Promise.resolve(null);
    const done = new Promise((settle) => this.#queue.push({ action, showsRefusal, settle }));
    this.lastAction = done;
    this.#send();
    return done;
  }

  /** @param {Record<string, string | boolean>} values They take effect at once. */
  prefer(values) {
    applyPreferences(values);
    return this.act({ do: "prefer", values }, { showsRefusal: true });
  }

  /**
   * The clock stops while there is any reason to think that the player is away.
   * @param {unknown} reason
   * @param {boolean} holds
   */
  setAway(reason, holds) {
    const wasAway = this.#absences.size > 0;
    if (holds) this.#absences.add(reason);
    else this.#absences.delete(reason);
    if (wasAway !== this.#absences.size > 0 && (this.game || this.#isSending)) this.refresh();
  }

  /** Fetch the game as it stands now. */
  refresh() {
    this.#hasNews = true;
    this.#send();
  }

  async #send() {
    if (this.#isSending) return;
    this.#isSending = true;
    clearTimeout(this.#heartbeat);
    try {
      do {
        const batch = this.#queue.splice(0, MAX_ACTIONS);
        const answer = await this.#deliver(batch.map(({ action }) => action));
        for (const { settle } of batch) settle(answer);
        if (!answer) continue;
        this.#receive(answer);
        if (!batch.some((it) => it.showsRefusal)) answer.refusals.forEach(toast);
      } while (this.#queue.length || this.#hasNews);
    } finally {
      this.#isSending = false;
      this.#beatLater();
    }
  }

  /** An empty turn saves the clock, finds moves made elsewhere, and notices a lost server. */
  #beatLater() {
    const beat = () => (document.hidden ? this.#beatLater() : this.#send());
    this.#heartbeat = setTimeout(beat, HEARTBEAT_MS);
  }

  /**
   * @param {Action[]} actions
   * @returns {Promise<Answer | null>}
   */
  async #deliver(actions) {
    const stamp = this.game?.stamp;
    for (let wanted = actions; ; ) {
      const away = this.#absences.size > 0;
      /** @type {Messages["play"]["message"]} */
      const turn = { stamp, actions: wanted, away, game: this.game?.id, seconds: this.seconds };
      this.#hasNews = false;
      try {
        return await call("play", turn, undefined, {
          keepalive: away && !wanted.length, // the tab may be closing
          signal: AbortSignal.timeout(PATIENCE_MS[wanted.length ? "actions" : "heartbeat"]),
        });
      } catch (error) {
        this.#setTrouble(error instanceof Unreachable ? error.message : "");
        if (!this.#isOffline) {
          toast(reasonFor(error));
          return null;
        }
        // A click that was made on a board in sight is kept.
        wanted = wanted.filter((it) => "cell" in it || WORTH_THE_WAIT.includes(it.do));
        this.#stopWaiting();
        await new Promise((wake) => setTimeout(wake, RETRY_MS));
      }
    }
  }

  /** Time in which one cannot play does not count, so the board is hidden as in a pause. */
  #stopWaiting() {
    for (const waiting of this.#queue.splice(0)) {
      if (WORTH_THE_WAIT.includes(waiting.action.do)) this.#queue.push(waiting);
      else waiting.settle(null);
    }
    if (!this.game?.ticking) return;
    const board = this.game.board.map((row) => ".".repeat(row.length));
    const stopped = { ticking: false, paused: true, can_undo: false, seconds: this.seconds };
    this.#show({ ...this.game, ...stopped, board });
  }

  /** @param {string} text */
  #setTrouble(text) {
    this.#isOffline = text !== "";
    showConnectionTrouble(text);
  }

  /** @param {Answer} answer */
  #receive(answer) {
    const { game, notices, preferences } = answer;
    this.#setTrouble("");
    Object.assign(this.known, Object.fromEntries(Object.entries(answer).filter(([, it]) => it)));
    // A change that is still in the queue must not be undone by an older answer.
    if (preferences && !this.#queue.some(({ action }) => action.do === "prefer")) {
      applyPreferences(preferences);
      followLanguage();
    }
    if (game.id !== this.game?.id) setTabGame(game.id);
    this.#show(game);
    notices.forEach(toast);
  }

  /** @param {Game} game */
  #show(game) {
    const before = this.game;
    this.game = game;
    this.#heardAt = performance.now();
    for (const listener of this.#listeners) listener(game, before);
  }
}

export const session = new Session();
