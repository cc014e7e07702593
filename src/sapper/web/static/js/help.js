/** How to play: the rules in brief, and the controls of the player's own device. */

import { Dialog } from "./dialog.js";
import { _ } from "./i18n.js";
import { SCREENS } from "./screens.js";
import { html } from "./ui.js";

/** @param {{onClose: () => void}} props */
export function Help({ onClose }) {
  const isTouch = matchMedia("(hover: none) and (pointer: coarse)").matches;
  const controls = [
    [_("Open a cell"), _("Tap it."), _("Click it, or press Space.")],
    [_("Flag a mine"), _("Hold it, or turn Flag on and tap it."), _("Right-click it, or press F.")],
    [
      _("Open around a number"),
      _("Once it has all its flags, tap the number."),
      _("Once it has all its flags, click the number. Players call this a chord."),
    ],
    [_("Move about"), _("Drag."), _("Scroll, or use the arrows, HJKL or WASD.")],
    [_("Zoom"), _("Pinch."), _("Ctrl and the wheel, or + and -.")],
  ];
  return html`<${Dialog} id="help-dialog" title=${_("How to play")} isLong onClose=${onClose}>
    <p>${_("Open every cell that has no mine. A number tells how many mines touch it, corners included. Flag the mines that you find, and open the cells that must be safe.")}</p>
    <table class="table">
      ${controls.map(
        ([aim, touch, mouse]) =>
          html`<tr><td role="rowheader"><b>${aim}</b></td><td>${isTouch ? touch : mouse}</td></tr>`,
      )}
    </table>
    ${!isTouch && html`<${AllKeys} />`}
    <p class="note">${_("Hints and undo are free, but that game won’t count as a record. If you leave a game by mistake, Undo brings it back.")}</p>
  <//>`;
}

function AllKeys() {
  const screens = Object.values(SCREENS).flatMap(({ key, label }) =>
    key && key !== "escape" ? [[key.replace(/\b\w/g, (it) => it.toUpperCase()), label]] : [],
  );
  const inPlay = [
    ["N", _("New board")],
    ["R", _("Same board")],
    ["M", _("Choose a game")],
    ["P", _("Pause")],
    ["U", _("Undo")],
    ["X", _("All figures")],
    ["I", _("Hint")],
    ["Y", _("Why this cell?")],
    ["G", _("Think longer")],
    [", .", _("Back, next")],
    ["O", _("Odds")],
    ["B", _("Bot step")],
    ["Shift+B", _("Bot run")],
    ["Esc", _("Back to the game")],
  ];
  const inReview = [
    ["← →", _("Moves")],
    ["[ ]", _("Key moments")],
    ["P", _("Play back")],
    ["C", _("Topic")],
    ["B", _("Best pace")],
    ["I", _("Show why")],
    ["E", _("Find the move")],
    ["R", _("Try again")],
  ];
  /** @param {string[][]} keys */
  const items = (keys) => keys.map(([key, does]) => html`<li><kbd>${key}</kbd> ${does}</li>`);
  return html`<ul class="keys">${items([...inPlay, ...screens])}</ul>
    <ul class="keys"><li><b>${_("In a review")}</b></li>${items(inReview)}</ul>`;
}
