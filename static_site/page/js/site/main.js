/** Starts the page of the static site: the server's page, and what it needs to stand alone. */

import { isPlainAddress, showPreview } from "./preview.js";
import "../main.js";
import { toast } from "../alerts.js";
import { openFile } from "../files.js";
import { recall, remember } from "../memory.js";
import { session } from "../play/session.js";
import { SITE } from "./build.js";
import { warmUpSolver } from "./solvers.js";
import { workOffline } from "./updates.js";

const PAUSE_MS = 1000; // work in the background waits for such a pause in play

/**
 * Asked on the new board after a finished game. Firefox puts it to the player, and neither that nor
 * our own message should cover a game or its verdict.
 */
async function askForLastingStorage() {
  const isLasting = await navigator.storage?.persist?.().catch(() => false);
  if (isLasting || recall("localStorage", "told of storage")) return;
  remember("localStorage", "told of storage", "yes");
  toast("Games are saved in this browser, which may clear them. Install the app, or export them");
}

/** The service worker holds on to a file that another app has shared. */
async function openSharedFile() {
  if (location.search !== "?shared") return;
  history.replaceState(null, "", location.pathname);
  const cacheName = `${SITE} shared`;
  const shared = await caches.match("shared", { cacheName });
  if (!shared) return toast("Nothing that sapper can read was shared");
  const name = decodeURIComponent(shared.headers.get("File-Name") ?? "");
  const content = await shared.blob();
  await caches.delete(cacheName);
  await openFile(new File([content], name, { type: content.type }));
}

function settleIn() {
  hasSettled = true;
  warmUpSolver();
  workOffline();
}

let hasSettled = false;
let pause = 0;
let hasAsked = false;
session.onChange((game, before) => {
  if (!game.id) return;
  clearTimeout(pause);
  if (!hasSettled) pause = setTimeout(settleIn, PAUSE_MS);
  if (before?.result && game.id !== before.id && !hasAsked) {
    hasAsked = true;
    askForLastingStorage();
  }
});
if (isPlainAddress) showPreview();
// These screens have nothing to show without it.
if (/^#(analysis|review)/.test(location.hash) || location.search === "?shared") warmUpSolver();
openSharedFile();
