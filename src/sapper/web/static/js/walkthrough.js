/** The coach's reasoning, one slide at a time, with only that slide's marks on the board. */

import { Drawing } from "./board/drawing.js";
import { Framing } from "./board/framing.js";
import { badge, button, html, icon } from "./dom.js";
import { guessTable, thinkLongerButton } from "./guesses.js";
import { withCells } from "./prose.js";

/** @import { Board } from "./board/board.js" */
/** @import { Slide, Text } from "./types.js" */

/** Put `element` in a panel. It hides itself while there is nothing to show. */
export class Walkthrough {
  /** @type {(slide: Slide) => Node[]} What to add below a slide's words, such as a link. */
  extras = () => [];
  #board;
  #drawing;
  #framing;
  /** @type {Slide[]} */
  #slides = [];
  #index = 0;
  #label = "";
  #heading = html("div", { class: "slide-heading" });
  #place = html("span", { class: "note" });
  #back = arrow("back", "Previous step", () => this.turn(-1));
  #on = arrow("on", "Next step", () => this.turn(1));
  #pager = html("div", { class: "pager" }, this.#back, this.#place, this.#on);
  // The letters mean nothing without the board, so a screen reader gets the coordinates instead.
  #words = html("div", { class: "slide-words", "aria-hidden": "true" });
  #spoken = html("p", { class: "spoken" });
  #extras = html("div", { class: "slide-extras" });

  /** @param {Board} board */
  constructor(board) {
    const parts = [this.#heading, this.#pager, this.#words, this.#spoken, this.#extras];
    this.element = html("div", { class: "walkthrough", hidden: "" }, ...parts);
    this.#board = board;
    this.#drawing = new Drawing(board);
    this.#framing = new Framing(board, this.element);
    // A phone's address bar changes the height as it comes and goes; turning it changes the width.
    let width = innerWidth;
    addEventListener("resize", () => {
      if (this.isOpen && width !== innerWidth && this.element.offsetParent) {
        this.#framing.release();
        this.#reserveRoom();
        this.#goTo(this.#index);
      }
      width = innerWidth;
    });
  }

  get isOpen() {
    return this.#slides.length > 0;
  }

  get hasNext() {
    return this.#index < this.#slides.length - 1;
  }

  /**
   * Call it once the board shows the position, and `element` is in the page.
   * @param {Slide[]} slides
   * @param {string} [label] Stands before each slide's title.
   */
  show(slides, label = "") {
    if (!slides.length) return this.clear();
    this.#slides = slides;
    this.#label = label;
    this.element.hidden = false;
    this.#pager.hidden = slides.length === 1;
    this.#reserveRoom();
    this.#goTo(0);
  }

  /** @param {number} by */
  turn(by) {
    if (this.#slides[this.#index + by]) this.#goTo(this.#index + by);
  }

  clear() {
    if (!this.isOpen) return;
    this.#slides = [];
    this.#index = 0;
    this.element.hidden = true;
    for (const part of [this.#heading, this.#words, this.#spoken, this.#extras])
      part.replaceChildren();
    this.#drawing.clear();
    this.#framing.release();
  }

  /** As much as the longest slide takes, so that nothing moves from one to the next. */
  #reserveRoom() {
    /** @param {Slide} slide */
    const length = (slide) => plain(slide.caption).length + (slide.subtractions ? 50 : 0);
    this.#words.style.removeProperty("min-height");
    this.#write(this.#slides.reduce((one, other) => (length(other) > length(one) ? other : one)));
    this.#words.style.setProperty("min-height", `${this.#words.offsetHeight}px`);
  }

  /** @param {number} index */
  #goTo(index) {
    const slide = this.#slides[index];
    this.#index = index;
    this.#heading.replaceChildren(
      ...(this.#label ? [badge({ text: this.#label })] : []),
      ...(slide.title ? [html("strong", {}, slide.title)] : []),
    );
    this.#place.textContent = `${index + 1}/${this.#slides.length}`;
    // Not `disabled`, which would take the keyboard's focus away.
    this.#back.setAttribute("aria-disabled", `${index === 0}`);
    this.#on.setAttribute("aria-disabled", `${!this.hasNext}`);
    this.#write(slide);
    if (this.#spoken.textContent !== plain(slide.text))
      this.#spoken.textContent = plain(slide.text);
    this.#extras.replaceChildren(...this.extras(slide));
    if (slide.question) {
      this.#extras.append(thinkLongerButton(slide.question, (answer) => this.#add(answer)));
    }
    this.#board.highlight("named", []);
    this.#framing.show(slide.focus);
    this.#drawing.show(slide);
  }

  /** @param {Slide} answer It follows the slides that asked for it. */
  #add(answer) {
    const hadFocus = this.#extras.contains(document.activeElement);
    this.#slides = [...this.#slides.map((slide) => ({ ...slide, question: null })), answer];
    this.#pager.hidden = false;
    this.#goTo(this.#slides.length - 1);
    if (hadFocus) this.#back.focus({ preventScroll: true });
  }

  /** @param {Slide} slide */
  #write({ caption, subtractions, guesses }) {
    const sums = html("p", { class: "note" }, ...withCells(subtractions, this.#board));
    this.#words.replaceChildren(
      html("p", { class: "caption" }, ...withCells(caption, this.#board)),
      ...(subtractions ? [sums] : []),
      ...(guesses.length ? [guessTable(guesses, this.#board)] : []),
    );
  }
}

/** @param {Text} text */
function plain(text) {
  if (typeof text === "string") return text;
  return text.map((part) => (typeof part === "string" ? part : part[0])).join("");
}

/** @type {(name: string, label: string, action: () => void) => HTMLElement} */
function arrow(name, label, action) {
  const made = button("", action, { class: `slide-${name}`, "aria-label": label, title: label });
  made.append(icon(name));
  return made;
}
