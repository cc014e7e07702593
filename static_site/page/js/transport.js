/** The transport to Python in web workers, and before that to the stand-in. */

import { deliver, isStoring, troubleOf } from "./site/game-worker.js";
import { keepIfWorthIt } from "./site/lasting.js";
import { Died } from "./site/python-worker.js";
import { showNotice, showWaiting } from "./site/status.js";
import { keepTurn } from "./stand-in/last-game.js";
import { raceOf } from "./stand-in/race.js";
import { StandIn } from "./stand-in/stand-in.js";
import { namesFrom, read, write } from "./stand-in/storage.js";

/** @import { GameRecord } from "./stand-in/types.js" */

/**
 * @typedef {object} Delivery Nothing here travels far enough to need either.
 * @property {boolean} [keepalive]
 * @property {AbortSignal} [signal]
 */

/** This page's address, if it is of use to a friend. */
export const SITE_ADDRESS = location.origin + location.pathname;

const standIn = new StandIn();
let isStandingIn = true;
/** @type {Promise<void> | null} */
let handover = null;
/** @type {{tab: string, tab_game: string | null}} As of the page's first message. */
let sender;
let needsForms = true;
/** Journals that stay for a later visit, since Python could not store them. */
const takenIn = new Set();

/**
 * @param {string} name
 * @param {string | Blob} body A line of JSON, and after it any bytes.
 * @param {Delivery} _delivery
 * @returns {Promise<{answer: unknown} | {refused: string} | {unreachable: string}>}
 */
export async function send(name, body, _delivery) {
  if (document.documentElement.matches(".unsupported")) await new Promise(() => {}); // check.js
  const message = typeof body === "string" ? JSON.parse(body) : null;
  if (message) sender ??= { tab: message.tab, tab_game: message.tab_game };
  const race = name === "race-card" && isStandingIn && raceOf(message.link);
  if (race) return { answer: { lines: race.lines, is_played: false } };
  if (name === "play" && isStandingIn) {
    const turn = standIn.answer(message);
    // Starting a worker would delay the first paint. A failure is told when Python is needed.
    requestAnimationFrame(() => setTimeout(() => handOver().catch(() => {})));
    if (turn) return { answer: turn };
    message.seconds = null; // it will be out of date
  }
  try {
    showWaiting();
    await handOver();
    await takeInJournals();
    // A turn without a stamp is a page's first, and brings the menus.
    const isFirst = name === "play" && needsForms && !message.actions.length;
    if (isFirst) [message.stamp, needsForms] = [null, false];
    const reply = await deliver("receive", name, message ? JSON.stringify(message) : body);
    if (reply.kind === "refused") return { refused: new TextDecoder().decode(reply.content) };
    if (reply.kind !== "application/json") return { answer: new Blob([reply.content]) };
    const answer = JSON.parse(new TextDecoder().decode(reply.content));
    if (name === "play") keepTurn(answer, isStoring() ? JSON.parse(reply.secrets) : null);
    keepIfWorthIt(name, message, answer);
    return { answer };
  } catch (error) {
    return troubleOf(error);
  }
}

/** Resolves once Python has the games. If it fails the stand-in goes on, until the next call. */
function handOver() {
  handover ??= (async () => {
    await deliver("warm_up");
    isStandingIn = false;
    standIn.save();
    const { game, records, owed } = standIn;
    const tab_game = [...records.values()].at(-1)?.id ?? sender.tab_game;
    const clock = game?.view.ticking ? [game.record.seconds, Date.now() / 1000] : null;
    await takeInJournals(records, { tab: sender.tab, tab_game, clock });
    const values = read("preferences");
    const actions = values ? [{ do: "prefer", values }, ...owed] : owed;
    const turn = JSON.stringify({ ...sender, actions });
    if (actions.length) tell(await deliver("receive", "play", turn));
    write("preferences", null);
    document.documentElement.dataset.python = "ready";
    dispatchEvent(new Event("pythonready"));
  })().catch((error) => {
    [handover, isStandingIn] = [null, true];
    throw error;
  });
  return handover;
}

/**
 * Before every message, since another tab's stand-in may have played in this tab's game.
 * @param {Map<string, GameRecord>} own
 * @param {object} [tab] Which game this tab goes on with.
 */
async function takeInJournals(own = new Map(), tab = undefined) {
  const stored = namesFrom("journal ").map((name) => /** @type {const} */ ([name, read(name)]));
  const fresh = stored.filter(([_name, record]) => !takenIn.has(JSON.stringify(record)));
  const journals = new Map([...fresh, ...own]);
  if (!journals.size && !tab) return;
  let isStored = false;
  try {
    tell(await deliver("take_over", JSON.stringify({ records: [...journals.values()], ...tab })));
    isStored = isStoring();
  } catch (error) {
    if (error instanceof Died) throw error;
    console.error(error); // a fault that one journal brings out must not stop every game
  }
  for (const [name, record] of journals) {
    if (!isStored) takenIn.add(JSON.stringify(record));
    else if (JSON.stringify(read(name)) === JSON.stringify(record)) write(name, null);
  }
}

/** @param {import("./site/types.js").PythonReply} reply To a message that the page did not send. */
function tell({ kind, content }) {
  const text = new TextDecoder().decode(content);
  const { refusals = [], notices = [] } =
    kind === "refused" ? { refusals: [text] } : JSON.parse(text);
  for (const line of [...refusals, ...notices]) showNotice(line);
}
