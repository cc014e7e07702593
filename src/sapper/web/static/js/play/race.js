/** A race: the card that a link opens on, the bar, and the dialog that sends a challenge. */

import { copy } from "../device.js";
import { Dialog } from "../dialog.js";
import { _ } from "../i18n.js";
import { preferences } from "../preferences.js";
import { useAnswer } from "../state.js";
import { html, useEffect, useRef, useState } from "../ui.js";
import { Comparison } from "./comparison.js";
import { publicSite } from "./link.js";
import { session } from "./session.js";
import { board, isOver, liveGame, openCells, play } from "./state.js";

/** @import { RaceView } from "../api-types.js" */

/** @param {{link: string}} props Nothing changes until the player takes the challenge up. */
export function RaceCard({ link }) {
  const { answer: card, error, refresh } = useAnswer("race-card", { link });
  const [isComparing, setComparing] = useState(false);
  useEffect(() => {
    addEventListener("pythonready", refresh); // the static site's first answer knows no history
    return () => removeEventListener("pythonready", refresh);
  }, []);
  function close() {
    if (play.value.link !== link) return;
    if (location.hash.startsWith("#race=")) history.replaceState(null, "", "#play");
    play.update({ link: "" });
    queueMicrotask(() => board.focus()); // once the dialog has given the focus back
  }
  /** @param {"race" | "rematch"} kind */
  function start(kind) {
    session.act({ do: kind, link });
    close();
  }
  if (!card && !error) return null;

  const [headline, ...notes] = card?.lines ?? [error];
  const { game } = play.value;
  if (card && !card.is_played) notes.push(_("You get the same board. Can you do better?"));
  if (game?.can_undo && !isOver(game) && card) {
    notes.push(_("Your game in progress is kept: Resume last, in the menu, goes back to it."));
  }
  const race = () => start("race");
  const choices = isComparing
    ? html`<button type="button" class="primary" onClick=${() => start("rematch")}>${_("Rematch")}</button>`
    : card?.is_played
      ? html`<button type="button" onClick=${race}>${_("Race anyway")}</button>
        <button type="button" class="primary" autofocus onClick=${() => setComparing(true)}>${_("See who won")}</button>`
      : html`<button type="button" class="primary" autofocus onClick=${race}>${_("Start the race")}</button>`;
  return html`<${Dialog} id=${isComparing ? "comparison" : "race-card"} title=${_("Race")}
    heading=${isComparing ? "" : headline} buttons=${card && choices} onClose=${close}>
    ${isComparing ? html`<${Comparison} link=${link} />` : notes.map((it) => html`<p class="note">${it}</p>`)}
  <//>`;
}

/** @param {{race: RaceView}} props Open cells, which the player can count anyway. */
export function RaceBar({ race: { rival, seconds, pace, safe_cells } }) {
  const { game, seconds: now } = liveGame.use();
  const step = Math.min(now / (seconds || 0.01), 1) * (pace.length - 1);
  const [before, after] = [pace[Math.floor(step)], pace[Math.ceil(step)]];
  const theirs = game?.status === "ready" ? 0 : before + (after - before) * (step % 1);
  const own = useRef(0);
  if (!game?.paused) own.current = openCells(game) / safe_cells;
  /** @type {(name: string, share: number) => unknown} */
  const lane = (name, share) => html`<bdi>${name}</bdi>
    <div role="progressbar" aria-label=${name} aria-valuenow=${Math.floor(100 * share)}>
      <i style=${{ scale: `${share} 1` }} />
    </div>`;
  return html`<div id="race-bar">
    ${lane(_("You"), own.current)}${lane(rival, theirs)}
  </div>`;
}

/** @param {{race: RaceView, onSend: () => void, onClose: () => void}} props */
export function RaceResult({ race, onSend, onClose }) {
  const isFriend = race.kind === "friend";
  const rematch = () => session.act({ do: "rematch" });
  const buttons = html`${isFriend && html`<button type="button" onClick=${rematch}>${_("Rematch")}</button>`}
    <button type="button" class="primary" onClick=${onSend}>
      ${isFriend ? _("Send result") : _("Challenge a friend")}
    </button>`;
  return html`<${Dialog} id="comparison" title=${_("Race")} heading="" buttons=${buttons} onClose=${onClose}>
    <${Comparison} link="" />
  <//>`;
}

/** @param {{onClose: () => void}} props */
export function ChallengeDialog({ onClose }) {
  const [name, setName] = useState(preferences.value.name ?? "");
  const { answer, previous, error } = useAnswer("challenge", { name });
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const site = publicSite();
  const text = previous ? `${previous.text}\n${site && `${site}#race=`}${previous.code}` : "";
  const copyText = () => copy(text, _("Copied."), () => field.current?.select());
  const share = () =>
    navigator
      .share({ text })
      .catch((error) => (error.name === "AbortError" ? undefined : copyText()));
  const canShare = "share" in navigator;
  const note = site
    ? _("The link holds this game, and your name if you give one.")
    : _(
        "Your friend pastes this into sapper’s menu. For a link, set a published site in Settings.",
      );
  const buttons = html`
    <button type="button" class=${canShare ? "" : "primary"} disabled=${!answer} onClick=${copyText}>${_("Copy")}</button>
    ${canShare && html`<button type="button" class="primary" disabled=${!answer} onClick=${share}>${_("Share")}</button>`}`;
  return html`<${Dialog} id="challenge" title=${_("Challenge a friend")} problem=${error}
    buttons=${buttons} onClose=${onClose}>
    <textarea class="code" readonly rows="4" aria-label=${_("Message")} value=${text} ref=${field} />
    <label class="field">${_("Your name (optional)")}
      <input maxlength="40" value=${name} onChange=${() => session.prefer({ name })}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setName(event.currentTarget.value)} />
    </label>
    <p class="note">${note}</p>
  <//>`;
}
