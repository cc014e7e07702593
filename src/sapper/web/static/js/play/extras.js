/** Beside the board: the live counters, notes, today's daily board and the first lesson. */

import { Blocks } from "../blocks.js";
import { _, number } from "../i18n.js";
import { recall, remember } from "../memory.js";
import { preferences } from "../preferences.js";
import { html, Icon, Tool, useMemo, useState } from "../ui.js";
import { visibleBbbv } from "./aids.js";
import { Odds } from "./coach-panel.js";
import { session } from "./session.js";
import { board, liveGame, play } from "./state.js";

/** @param {{game: import("./state.js").GameSummary}} props A phone shows the first few that fit. */
export function Extras({ game }) {
  const { counters, hide_coach } = preferences.value;
  // In the middle of a game, a stray tap must not begin another.
  const offersDaily = !game.daily && game.status !== "playing";
  return html`<div class="extras">
    ${counters && html`<${Counters} />`}
    ${play.value.showsOdds && !game.paused && html`<${Odds} />`}
    ${!game.result && game.no_record && html`<p id="marked" class="note">${game.no_record}</p>`}
    ${offersDaily && html`<${DailyInvitation} />`}
    ${!hide_coach && html`<${LessonOffer} text=${game.lesson_offer} />`}
  </div>`;
}

function DailyInvitation() {
  liveGame.use(); // another tab may play today's board
  if (!session.known.today) return null;
  const { value: level, label, about } = session.known.today;
  function start() {
    session.act({ do: "daily", level });
    board.focus();
  }
  return html`<div id="today" class="card invitation row">
    <button type="button" class="quiet" onClick=${start}>
      <${Icon} name="calendar" /><span>${label} <span class="note">${about}</span></span>
      <${Icon} name="on" />
    </button>
  </div>`;
}

/** @param {{text: string}} props Empty if there is no offer to make. */
function LessonOffer({ text }) {
  const [answer, setAnswer] = useState(() => recall("localStorage", "first lesson"));
  function decline() {
    remember("localStorage", "first lesson", "declined");
    setAnswer("declined");
  }
  if (!text || answer) return null;
  return html`<div class="card invitation row">
    <a class="button quiet" href="#train=lesson/single"><${Icon} name="help" />${text}</a>
    <${Tool} icon="close" label=${_("No thanks")} class="quiet" onClick=${decline} />
  </div>`;
}

function Counters() {
  const { game, seconds } = liveGame.use();
  const bbbv = useMemo(visibleBbbv, [game?.stamp, game?.paused]);
  const clicks = game?.clicks ?? 0;
  const figures = [
    [_("3BV open"), `${bbbv}`],
    [_("3BV/s"), seconds >= 1 ? number(bbbv / seconds, 2) : "-"],
    [_("Clicks"), `${clicks}`],
    [_("Efficiency"), clicks ? _("{number}%", { number: number((100 * bbbv) / clicks) }) : "-"],
  ].map(([name, value]) => ({ name, value, meaning: "" }));
  return html`<div id="counters">
    <${Blocks} blocks=${[{ kind: "figures", figures, explained: false }]} />
  </div>`;
}
