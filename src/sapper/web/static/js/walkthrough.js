/** Pages through slides, with only the one in view drawn on the board. */

import { Drawing } from "./board/drawing.js";
import { Layer } from "./board/mount.js";
import { GuessTable, ThinkLonger } from "./guesses.js";
import { _ } from "./i18n.js";
import { useKeys } from "./keys.js";
import { Prose } from "./prose.js";
import { State } from "./state.js";
import { html, Icon, useLayoutEffect, useMemo, useRef } from "./ui.js";

/** @import { SlideView } from "./api-types.js" */
/** @import { Board } from "./board/board.js" */

/** The player's place among some slides. */
export class Walk {
  /** @param {SlideView[]} slides */
  constructor(slides = [], index = 0) {
    this.place = new State({ slides, index });
  }

  get isOpen() {
    return this.place.value.slides.length > 0;
  }

  /** @param {number} by Says whether there was a slide to turn to. */
  turn(by) {
    const index = this.place.value.index + by;
    if (index in this.place.value.slides) this.place.update({ index });
    return index in this.place.value.slides;
  }

  /** @param {SlideView} answer It follows the slides that offered to think longer. */
  add = (answer) => {
    const answered = this.place.value.slides.map((slide) => ({ ...slide, question: null }));
    this.place.update({ slides: [...answered, answer], index: answered.length });
  };
}

/** @param {SlideView[]} [slides] A hook. Another array starts at its first slide. */
export function useWalk(slides) {
  const walk = useMemo(() => new Walk(slides), [slides]);
  walk.place.use();
  return walk;
}

/**
 * It never resizes the board. In a parent of a fixed height, its words scroll.
 * `label` stands before each slide's title, and `extras` gives what to add below its words.
 * @param {object} props
 * @param {Walk} props.walk
 * @param {Board} props.board It must show the slides' position.
 * @param {string} [props.label]
 * @param {(slide: SlideView) => import("./ui.js").Children} [props.extras]
 */
export function Walkthrough({ walk, board, label = "", extras }) {
  const { slides, index } = walk.place.use();
  const slide = slides.at(index);
  const words = useRef(/** @type {HTMLElement | null} */ (null));
  useKeys(slide ? { ",": () => walk.turn(-1), ".": () => walk.turn(1) } : {});
  useLayoutEffect(() => {
    if (!slide) return;
    board.annotate(slide.notes);
    board.scrollTo(slide.focus);
    if (words.current) bringIntoView(words.current, board);
    return () => {
      board.annotate([]);
      board.highlight("named", []);
    };
  }, [slide, board]);
  if (!slide) return null;

  // The letters mean nothing without the board, so a screen reader gets the coordinates instead.
  return html`<div class="walkthrough">
    <${Layer} board=${board}><${Drawing} board=${board} slide=${slide} /><//>
    <div class="slide-heading">
      ${label && html`<span class="badge plain">${label}</span>`}
      ${slide.title && html`<strong>${slide.title}</strong>`}
    </div>
    ${slides.length > 1 && html`<${Pager} walk=${walk} />`}
    <div class="slide-words" ref=${words}>
      <p class="caption" aria-hidden="true"><${Prose} text=${slide.caption} board=${board} /></p>
      <p class="spoken"><${Prose} text=${slide.text} board=${board} /></p>
      ${slide.guesses.length > 0 && html`<${GuessTable} rows=${slide.guesses} board=${board} />`}
      ${slide.question && html`<${ThinkLonger} question=${slide.question} onAnswer=${walk.add} />`}
      ${extras?.(slide)}
    </div>
  </div>`;
}

/** @param {{walk: Walk}} props */
function Pager({ walk }) {
  const { slides, index } = walk.place.value;
  // Not `disabled`, which would take the keyboard's focus away.
  /** @type {(name: string, label: string, by: number) => unknown} */
  const arrow = (
    name,
    label,
    by,
  ) => html`<button type="button" class="slide-${name} ${by > 0 && slides[index + by] ? "primary" : ""}"
    aria-label=${label} title=${label} aria-disabled=${!slides[index + by]}
    onClick=${() => walk.turn(by)}><${Icon} name=${name} /></button>`;
  return html`<div class="pager">
    ${arrow("back", _("Previous step"), -1)}
    <span class="note">${index + 1}/${slides.length}</span>
    ${arrow("on", _("Next step"), 1)}
  </div>`;
}

/**
 * Scrolls the page only if the words are out of view, and never past the top of the board.
 * @param {HTMLElement} words
 * @param {Board} board
 */
function bringIntoView(words, board) {
  words.scrollTop = 0;
  const box = words.getBoundingClientRect();
  const hidden = box.bottom - innerHeight;
  const top = Math.min(board.frame.getBoundingClientRect().top, box.top);
  if (box.height && (hidden > 0 || top < 0)) scrollBy(0, Math.min(Math.max(hidden, 0), top));
}
