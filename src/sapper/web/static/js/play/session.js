/** This tab's game on the server. Actions wait in one queue, so none is lost or overtaken. */

import { showConnectionTrouble, toast } from "../alerts.js";
import { call, reasonFor, setTabGame, Unreachable } from "../api.js";

/** @import { Action, Answer, Game, Settings } from "../types.js" */

const MAX_ACTIONS = 256;
const HEARTBEAT_MS = 2000;
const RETRY_MS = 700;
const PATIENCE_MS = { heartbeat: 8000, actions: 60_000 };

class Session {
  /** @type {Game | null} */
  game = null;
  /** @type {Record<string, string>} The standard levels: names and sizes. */
  levels = {};
  /** @type {Settings | null} */
  settings = null;
  /** @type {{action: Action, settle: (answer: Answer | null) => void}[]} */
  #queue = [];
  /** @type {((game: Game, before: Game | null) => void)[]} */
  #listeners = [];
  /** Why the player is not looking at the board. */
  #absences = new Set(["other screen"]);
  #pausedForAbsence = false;
  #isSending = false;
  #isOffline = false;
  #heartbeat = 0;

  begin() {
    const noteVisibility = () => this.setAway("hidden", document.hidden);
    document.addEventListener("visibilitychange", noteVisibility);
    noteVisibility();
    this.#pausedForAbsence = this.#absences.size > 0;
    this.act({ do: this.#pausedForAbsence ? "pause" : "unpause" });
  }

  /**
   * Show the board that the first answer is expected to bring. Clicks on it wait for that answer.
   * @param {Pick<Answer, "game" | "settings" | "levels">} expected
   */
  preview({ game, settings, levels }) {
    if (this.game) return;
    this.game = { ...game, id: "", ticking: false };
    this.settings = settings;
    this.levels = levels ?? {};
    for (const listener of this.#listeners) listener(this.game, null);
  }

  /** @param {(game: Game, before: Game | null) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Resolves once the result is on the page; to null if the action never took place.
   * @param {Action} action
   * @returns {Promise<Answer | null>}
   */
  act(action) {
    // Clicks on a board that cannot answer would all go off, unseen, when the server returns.
    if (this.#isOffline && "cell" in action) return Promise.resolve(null);
    return new Promise((settle) => {
      this.#queue.push({ action, settle });
      this.#send();
    });
  }

  /**
   * The clock stops while there is any reason to think that the player is away.
   * @param {string} reason
   * @param {boolean} holds
   */
  setAway(reason, holds) {
    if (holds) this.#absences.add(reason);
    else this.#absences.delete(reason);
    const isAway = this.#absences.size > 0;
    if (isAway === this.#pausedForAbsence || (isAway && !this.game?.ticking)) return;
    this.#pausedForAbsence = isAway;
    this.act({ do: isAway ? "pause" : "unpause" });
  }

  /** Fetch the game as it stands now. */
  refresh() {
    this.#send();
  }

  /** @param {HTMLDialogElement} dialog Shown, with the clock stopped. */
  awayFor(dialog) {
    this.setAway("dialog", true);
    dialog.addEventListener("close", () => this.setAway("dialog", dialog.open), { once: true });
    dialog.showModal();
  }

  async #send() {
    if (this.#isSending) return;
    this.#isSending = true;
    clearTimeout(this.#heartbeat);
    try {
      do {
        const batch = this.#queue.slice(0, MAX_ACTIONS);
        const answer = await this.#deliver(batch.map(({ action }) => action));
        this.#queue.splice(0, batch.length);
        for (const { settle } of batch) settle(answer);
        if (answer) this.#receive(answer);
      } while (this.#queue.length);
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
    const stamp = this.game?.id ? this.game.stamp : undefined;
    for (;;) {
      try {
        return await call("play", { stamp, actions }, undefined, {
          keepalive: actions[0]?.do === "pause",
          signal: AbortSignal.timeout(PATIENCE_MS[actions.length ? "actions" : "heartbeat"]),
        });
      } catch (error) {
        this.#setTrouble(error instanceof Unreachable ? error.message : "");
        if (!this.#isOffline) {
          toast(reasonFor(error));
          return null;
        }
        await new Promise((wake) => setTimeout(wake, RETRY_MS));
      }
    }
  }

  /** They were aimed at a preview that turned out wrong. */
  #dropClicks() {
    for (const { action, settle } of this.#queue) if ("cell" in action) settle(null);
    this.#queue = this.#queue.filter(({ action }) => !("cell" in action));
  }

  /** @param {string} text */
  #setTrouble(text) {
    this.#isOffline = text !== "";
    showConnectionTrouble(text);
  }

  /** @param {Answer} answer */
  #receive({ game, settings, levels, notices, refusals }) {
    const before = this.game;
    this.#setTrouble("");
    if (before?.id === "" && before.stamp !== game.stamp) this.#dropClicks();
    this.game = game;
    this.settings = settings;
    this.levels = levels ?? this.levels;
    if (game.id !== before?.id) setTabGame(game.id);
    for (const listener of this.#listeners) listener(game, before);
    const isInMenu = document.querySelector("#menu[open]"); // which shows refusals itself
    for (const text of isInMenu ? notices : [...refusals, ...notices]) toast(text);
    // A game that was taken up from the store or another window comes with its clock running.
    if (game.ticking && this.#absences.size && !this.#queue.length) {
      this.#pausedForAbsence = true;
      this.act({ do: "pause" });
    }
  }
}

export const session = new Session();
