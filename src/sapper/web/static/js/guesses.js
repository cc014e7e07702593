/** Thinking longer about a guess: the button that asks, and the table that answers. */

import { _ } from "./i18n.js";
import { useKeys } from "./keys.js";
import { Prose } from "./prose.js";
import { useAnswer } from "./state.js";
import { html, useState } from "./ui.js";

/** @import { GuessQuestion, GuessRow, SlideView } from "./api-types.js" */
/** @import { Board } from "./board/board.js" */

/**
 * `onAnswer` is not called if the button has gone meanwhile, or has another question.
 * @param {{question: GuessQuestion, onAnswer: (answer: SlideView) => void}} props
 */
export function ThinkLonger({ question, onAnswer }) {
  const [asked, setAsked] = useState("");
  const isThinking = asked === JSON.stringify(question);
  const ask = () => setAsked(JSON.stringify(question));
  useKeys({ g: ask });
  useAnswer("compare-guesses", isThinking ? question : null, {
    onAnswer(answer) {
      setAsked("");
      if (answer) onAnswer(answer);
    },
  });
  // Not `disabled`, which would take the keyboard's focus away.
  return html`<button type="button" class="think-longer" aria-disabled=${isThinking}
    title=${_("Compare the best guesses by how often they win (G)")} onClick=${ask}>
    ${isThinking ? _("Thinking…") : _("Think longer")}
  </button>`;
}

/** @param {{rows: GuessRow[], board: Board}} props */
export function GuessTable({ rows, board }) {
  /** @param {GuessRow} row */
  const line = ({ rank, cell, letter, safety, win_chance, margin, was_played }) => {
    const point = () => {
      board.highlight("named", [cell]);
      board.scrollTo([cell]);
    };
    return html`<tr class="choosable ${rank === rows[0].rank ? "best" : ""}" onClick=${point}>
      <td>${rank}</td>
      <td>
        <${Prose} text=${[[letter, [cell], "letter"]]} board=${board} /> ${was_played && _("played")}
      </td>
      <td class="number">${safety}</td>
      <td class="number">${win_chance}</td>
      <td>${margin}</td>
    </tr>`;
  };
  return html`<table class="table guesses" aria-hidden="true">
    <tr>
      <th /><th>${_("Guess")}</th>
      <th class="number">${_("chance|Safe")}</th><th class="number">${_("chance|Wins")}</th><th />
    </tr>
    ${rows.map(line)}
  </table>`;
}
