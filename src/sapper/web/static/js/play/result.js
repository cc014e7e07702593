/** The end of a game: its time, the verdict, and what to do next. The rest is folded away. */

import { toast } from "../alerts.js";
import { Blocks } from "../blocks.js";
import { copy } from "../device.js";
import { absorbDoubleClick } from "../double-click.js";
import { _ } from "../i18n.js";
import { useKeys } from "../keys.js";
import { preferences } from "../preferences.js";
import { useAnswer } from "../state.js";
import { html, Icon, Tool, useRef, useState } from "../ui.js";
import { linkTo, publicSite } from "./link.js";
import { ChallengeDialog, RaceResult } from "./race.js";
import { session } from "./session.js";
import { board, command, useClearOf } from "./state.js";

/** @import { ResultView, VerdictView } from "../api-types.js" */
/** @import { GameSummary } from "./state.js" */

// Each piece has its own direction, and the style sheet does the rest.
const confetti = () =>
  Array.from({ length: 28 }, (_unused, n) => html`<i style=${{ "--n": `${n}` }} />`);

/** @param {{game: GameSummary, result: ResultView}} props Each game needs its own `key`. */
export function Result({ game, result }) {
  const [isOpen, setOpen] = useState(false);
  const [dialog, setDialog] = useState("");
  const { race } = game;
  useKeys({ x: () => setOpen(!isOpen) });
  /** @param {string} name The next dialog may be open by the time that this one has closed. */
  const closing = (name) => () => setDialog((open) => (open === name ? "" : open));
  const challenge = () => setDialog("challenge");
  const raceBest = () =>
    session.act({ do: "start", options: { ...session.known.options, pace: "best" } });
  const panel = useClearOf(isOpen ? [] : board.cellsWith("X"));
  const level = result.won && game.next_level;
  const standing = game.daily ? game.daily.note || game.daily.share : result.standing;
  const { answer: verdict, error } = useAnswer("verdict", {});
  const figures = [...result.figures, ...(verdict?.scores ?? []), ...game.more_figures];
  const isCheered = race ? race.is_won : result.won;
  return html`<section id="result" class="card panel" aria-labelledby="result-title" ref=${panel}>
    ${isCheered && html`<div class="confetti">${confetti()}</div>`}
    <div class="heading">
      <h2 id="result-title" class="headline ${isCheered ? "text good" : ""}">${race?.outcome || result.title}</h2>
      <p class="headline time">${result.figures[0].value}</p>
    </div>
    <p id="standing" class=${result.is_best ? "best" : "note"}>${standing}</p>
    ${!preferences.value.hide_coach && html`<${Verdict} game=${game} answer=${verdict} error=${error} />`}
    ${!game.daily && !race && result.won && html`<button type="button" class="quiet challenge" onClick=${challenge}><${Icon} name="link" />${_("Challenge a friend")}</button>`}
    <div class="next" onClick=${absorbDoubleClick}>
      ${race && html`<button type="button" class="primary" onClick=${() => setDialog("race")}>${_("Compare")}</button>`}
      <button type="button" class=${race ? "" : "primary"} onClick=${command("new")}>${_("Play again")}</button>
      ${game.daily?.share && html`<button type="button" onClick=${challenge}>${_("Share")}</button>`}
      ${level && !game.daily && !race && html`<button type="button" title=${level} onClick=${command("next")}>${_("Next level")}</button>`}
      ${game.can_undo && !game.daily && !race && html`<button type="button" onClick=${command("undo")}>${_("Take it back")}</button>`}
      <${Tool} icon="more" label=${_("Figures and more")} class="all-figures" aria-expanded=${isOpen}
        onClick=${() => setOpen(!isOpen)} />
    </div>
    ${
      isOpen &&
      html`<div class="choices" onClick=${absorbDoubleClick}>
        <a class="button" href="#review">${_("Review")}</a>
        <button type="button" onClick=${command("retry")}>${_("Same board")}</button>
        <button type="button" onClick=${raceBest}>${_("Race your best")}</button>
        ${!result.won && !race && html`<button type="button" onClick=${challenge}>${_("Challenge a friend")}</button>`}
      </div>
      <${BoardCode} code=${result.code} />
      <${Blocks} blocks=${[{ kind: "figures", figures, explained: true }]} />`
    }
    ${dialog === "race" && html`<${RaceResult} race=${race} onSend=${challenge} onClose=${closing("race")} />`}
    ${dialog === "challenge" && html`<${ChallengeDialog} onClose=${closing("challenge")} />`}
  </section>`;
}

/** @param {{game: GameSummary}} props On the static site, a game may end before Python has loaded. */
export function EarlyResult({ game }) {
  const title = game.status === "won" ? _("You won!") : _("You lost");
  return html`<section id="result" class="card panel">
    <h2 class="headline">${game.race ? _("Race") : title}</h2>
    <p id="verdict" class="note">${_("Looking over the game…")}</p>
    <div class="next">
      ${game.race && html`<button type="button" class="primary" disabled>${_("Compare")}</button>`}
      <button type="button" class=${game.race ? "" : "primary"} onClick=${command("new")}>${_("Play again")}</button>
    </div>
  </section>`;
}

/** @param {{game: GameSummary, answer: VerdictView | null, error: string}} props */
function Verdict({ game, answer, error }) {
  const stalls = html`<a href="#review">${_("See where the time went")}</a>`;
  const practise = html`<a href="#train=loss/${game.id}">${_("Find the safe move")}</a>`;
  return html`<p id="verdict" class=${answer ? "" : "note"} aria-live="polite">
    ${answer ? answer.headline : error || _("Looking over the game…")}
    ${" "}${answer?.had_safe_move ? practise : answer?.time_cost && game.result?.won && stalls}
  </p>`;
}

/** @param {{code: string}} props */
function BoardCode({ code }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  function copyLink() {
    const link = linkTo(code, `${session.known.options?.mode}`);
    const news = publicSite()
      ? _("Link copied. It opens this board for anyone.")
      : _("Link copied. It pastes into any sapper’s menu.");
    copy(link, news, () => {
      field.current?.setRangeText(link, 0, field.current.value.length);
      field.current?.select();
      toast(_("The link is selected: copy it from there."));
    });
  }
  return html`<div class="board-code">
    <label class="field">
      ${_("Board code")}<input class="code" readonly defaultValue=${code} ref=${field} />
    </label>
    <${Tool} icon="link" text=${_("Copy link")} onClick=${copyLink} />
  </div>`;
}
