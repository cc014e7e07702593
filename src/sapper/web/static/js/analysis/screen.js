/** The analysis board. Every answer on it is asked for by the position in view, and goes with it. */

import { Words } from "../blocks.js";
import { chooseFile } from "../files.js";
import { _ } from "../i18n.js";
import { useKeys } from "../keys.js";
import { useAnswer } from "../state.js";
import { html, Tool, useEffect, useLayoutEffect, useMemo, useState } from "../ui.js";
import { useWalk } from "../walkthrough.js";
import { BoardView, board, light } from "./board-view.js";
import { PictureDialog, TextDialog } from "./dialogs.js";
import { askWhy, edits, retrace, sketch, state } from "./editing.js";
import { Findings } from "./findings.js";
import { GridDialog } from "./grid-dialog.js";
import { PositionPanel } from "./position-panel.js";
import { draftOf } from "./sketch.js";

/** @import { AnalysisView, Draft } from "../api-types.js" */

const MAX_MINES = 99_999;
const undo = () => retrace(-1);
const redo = () => retrace(1);

export { enter } from "./editing.js";

/** @param {Draft} draft One question at a time: the edits made meanwhile become the next. */
function useAnalysis(draft) {
  const [asked, ask] = useState(draft);
  const count = asked.mine_count ?? 0;
  const isCount = Number.isInteger(count) && count >= 0 && count <= MAX_MINES;
  const { answer, error, previous, isWaiting } = useAnswer(
    "analysis",
    isCount ? { draft: asked } : null,
  );
  useLayoutEffect(() => {
    if (!isWaiting) ask(draft);
  }, [draft, isWaiting]);
  if (JSON.stringify(asked) !== JSON.stringify(draft)) return { previous };
  return { view: answer ?? undefined, error, previous, isCountBad: !isCount };
}

export function View() {
  const { explaining, isNew, reading, dialog } = state.use();
  const now = sketch();
  const draft = useMemo(() => draftOf(now), [now]);
  const { view, error, previous, isCountBad } = useAnalysis(draft);
  const cell = view?.odds && explaining && "why" in explaining && explaining.why;
  const why = useAnswer("analysis-why", cell ? { draft, cell } : null);
  const steps = explaining && ("slides" in explaining ? explaining : "steps" in explaining && view);
  const walk = useWalk((steps || why.answer)?.slides);
  const showOdds = () => state.update({ explaining: null });

  useKeys({
    u: undo,
    "ctrl+z": undo,
    "ctrl+shift+z": redo,
    "ctrl+y": redo,
    y: () => askWhy(board.cursor),
    escape: walk.isOpen && showOdds,
  });
  const showAnswer = () => board.scrollTo(view?.cell ? [view.cell] : []);
  useEffect(() => {
    if (isNew) showAnswer();
  }, [view, isNew]);

  /** @type {Partial<AnalysisView["headline"]>} */
  let headline = view?.headline ?? { words: _("Counting layouts…") };
  if (error) headline = { words: _("No answer"), tone: "bad" };
  if (isCountBad) headline = { words: _("Check the mine count"), tone: "bad" };
  if (reading) headline = { words: reading };
  const problem = isCountBad ? _("Give a whole number, or leave it empty.") : error || why.error;

  return html`<div class="board-card card" aria-busy=${!!reading}>
      <div class="bar">
        <p id="answer" class="title ${headline.tone ?? "waiting"}" aria-live="polite" onClick=${showAnswer}>
          <${Words} words=${headline.words} onPoint=${light} />
        </p>
        <${Tool} icon="undo" class="quiet" label=${_("Undo")} title=${_("Undo (U or Ctrl+Z)")}
          disabled=${!edits().at} onClick=${undo} />
        <${Tool} icon="file" text=${html`<span>${_("Screenshot")}</span>`} label=${_("Screenshot")}
          title=${_("Or paste one, or drop it on this page")} onClick=${chooseFile} />
      </div>
      <${BoardView} draft=${draft} view=${walk.isOpen ? undefined : view} />
    </div>
    <div class="side" aria-busy=${!!reading}>
      <${Findings} view=${view} previous=${previous} problem=${problem} walk=${walk}
        label=${why.answer?.title} onBack=${showOdds} />
      <${PositionPanel} draft=${draft} hasOdds=${!!view?.odds}
        isCountAtFault=${!!(isCountBad || view?.is_count_at_fault)} />
    </div>
    ${dialog === "text" && html`<${TextDialog} draft=${draft} />`}
    ${dialog === "picture" && html`<${PictureDialog} draft=${draft} />`}
    ${dialog instanceof Object && html`<${GridDialog} key=${dialog.picture.id} ...${dialog} />`}`;
}
