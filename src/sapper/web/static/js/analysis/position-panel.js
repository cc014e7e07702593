/** The size and mine count of the position, its picture, and the ways to pass it on. */

import { toast } from "../alerts.js";
import { copy } from "../device.js";
import { _ } from "../i18n.js";
import { goTo } from "../navigation.js";
import { html, Icon, useLayoutEffect, useState } from "../ui.js";
import { addressOf } from "./address.js";
import { edit, sketch, state } from "./editing.js";
import { usePicture } from "./pictures.js";
import { confirmed, MINE_COUNT, resized } from "./sketch.js";

/** @import { Draft } from "../api-types.js" */
/** @typedef {{currentTarget: HTMLInputElement}} FieldEvent */

/** @param {Draft} draft */
function copyLink(draft) {
  const address = addressOf(draft);
  copy(new URL(`#${address}`, location.href).href, _("The link is copied."), async () => {
    await goTo(address);
    toast(_("The link is in the address bar."));
  });
}

/** @param {FieldEvent} event */
function setMineCount({ currentTarget: { value } }) {
  edit({ mine_count: value ? Number(value) : null, ...confirmed(sketch(), [MINE_COUNT]) });
}

function clear() {
  edit({ board: [], mine_count: null, guessed: [], doubtful: [], tiles: null });
}

/** @param {{label: string, side: "rows" | "cols"}} props */
function SideField({ label, side }) {
  /** @param {FieldEvent} event */
  const resize = ({ currentTarget: field }) => {
    if (field.reportValidity()) edit(resized(sketch(), { [side]: field.valueAsNumber }));
  };
  // The field shows what is typed, or an answer that arrives would overwrite half a number.
  const length = sketch()[side];
  const [typed, setTyped] = useState(`${length}`);
  useLayoutEffect(() => setTyped(`${length}`), [length]);
  return html`<label class="field">
    ${label}
    <input type="number" min="1" max="100" required value=${typed} onChange=${resize}
      onInput=${(/** @type {FieldEvent} */ event) => setTyped(event.currentTarget.value)} />
  </label>`;
}

/** @param {{draft: Draft, hasOdds: boolean, isCountAtFault: boolean}} props */
export function PositionPanel({ draft, hasOdds, isCountAtFault }) {
  const { tiles, notices, code } = sketch();
  const { linked, showsPicture } = state.value;
  const picture = usePicture(tiles);
  const isGuessed = draft.guessed.includes(MINE_COUNT);
  /** @type {(label: string, changes: Partial<typeof state.value>, more?: object) => unknown} */
  const button = (label, changes, more) =>
    html`<button type="button" ...${more} onClick=${() => state.update(changes)}>${label}</button>`;

  return html`<section class="card panel" aria-label=${_("Position")}>
    ${notices.map((text) => html`<p class="note">${text}</p>`)}
    ${code && html`<a class="button primary" href="#board=${code}">${_("Play this board")}</a>`}
    ${
      picture &&
      html`<div class="choices">
        ${button(_("Show picture"), { showsPicture: !showsPicture }, { "aria-pressed": showsPicture })}
        ${button(_("Adjust the grid"), { dialog: { picture, tiles, problem: "" } })}
      </div>`
    }
    <div class="fields">
      <${SideField} label=${_("Width")} side="cols" />
      <${SideField} label=${_("Height")} side="rows" />
      <label class="field ${isGuessed ? "guessed" : ""}">
        ${isGuessed ? _("Mines?") : _("Mines")}
        <input type="number" min="0" max="99999" placeholder="?" aria-invalid=${isCountAtFault}
          value=${draft.mine_count ?? ""} onInput=${setMineCount} />
      </label>
      <button type="button" onClick=${clear}>${_("erase|Clear")}</button>
      ${button(_("As text"), { dialog: "text" })}
      <button type="button" aria-label=${_("Copy link")} onClick=${() => copyLink(draft)}>
        <${Icon} name="link" />${_("Link")}
      </button>
      ${button(_("The answer as a picture"), { dialog: "picture" }, { class: "wide", disabled: !hasOdds })}
    </div>
    ${linked && html`<a class="button" href="#analysis">${_("My own position")}</a>`}
    <p class="note">
      ${_("Paste or drop a screenshot of any Minesweeper, or a board as text. Or choose a cell and type.")}
    </p>
  </section>`;
}
