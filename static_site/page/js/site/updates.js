/** Keeps the site for use offline, and lets a new version take over when no tab is in a game. */

import { language } from "../i18n.js";
import { session } from "../play/session.js";
import { ROOT, SITE, trusted } from "./build.js";

const BUSY = `${SITE} busy`;
const CHECK_EVERY_MS = 3_600_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {Function | null} Gives up the lock that tells other tabs that this one is busy. */
let release = null;
let isOutdated = false;

/** Whether a reload would go unnoticed: on a new board, or out of sight after a game. */
function isBetweenGames() {
  const { game } = session;
  const isPlaying = ["", "#play"].includes(location.hash);
  if (!game?.id || !isPlaying || document.querySelector("dialog[open]")) return false;
  if (game.result) return document.hidden;
  const { board, advantages, daily, paused, can_undo } = game;
  return !advantages.length && !daily && !paused && !can_undo && /^\.+$/.test(board.join(""));
}

function claimOrRelease() {
  if (isBetweenGames()) {
    release?.();
    release = null;
  } else if (!release) {
    const released = new Promise((resolve) => (release = resolve));
    navigator.locks?.request(BUSY, { mode: "shared" }, () => released);
  }
}

function reconsider() {
  claimOrRelease();
  if (!isBetweenGames()) return;
  if (isOutdated) location.reload();
  // Asking for the lock comes after this tab's own release of it.
  else if (registration?.waiting) setTimeout(takeOverIfAllAreFree, 50);
}

function takeOverIfAllAreFree() {
  navigator.locks.request(BUSY, { ifAvailable: true }, (lock) => {
    if (lock) registration?.waiting?.postMessage("take over");
  });
}

/** Browsers allow it on HTTPS and on localhost. Elsewhere the game needs its server to start. */
export async function workOffline() {
  const workers = navigator.serviceWorker;
  let controller = workers?.controller;
  workers?.addEventListener("controllerchange", () => {
    isOutdated = controller !== null;
    controller = workers.controller;
    reconsider();
  });
  const script = trusted(
    new URL(`service-worker.js${language === "en" ? "" : `?${language}`}`, ROOT),
  );
  registration = await workers?.register(script).catch(() => undefined);
  const lookForUpdate = () => registration?.update().catch(() => {});
  lookForUpdate();
  setInterval(lookForUpdate, CHECK_EVERY_MS);
}

// The session's heartbeat brings this round every few seconds.
session.onChange(reconsider);
addEventListener("hashchange", reconsider);
document.addEventListener("visibilitychange", reconsider);
reconsider();
