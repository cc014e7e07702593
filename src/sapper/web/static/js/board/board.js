/**
 * Draws a board as an ARIA grid. It knows symbols, not rules.
 *
 * On an upright screen a wide board is turned: its rows are drawn as columns. The style sheet does
 * that, for the grid and for any SVG beside it, so every cell keeps the game's own row and column.
 * A frame with the class `unturned` is never turned.
 */

import { _ } from "../i18n.js";

/** @import { Cell, CellNote as Note, Marks, OddsView as Odds } from "../api-types.js" */

/** @type {Record<string, string>} */
const SYMBOL_NAMES = {
  ".": _("hidden"),
  0: _("empty"),
  F: _("noun|flag"),
  "*": _("mine"),
  X: _("exploded mine"),
  W: _("wrong flag"),
};

/** @type {Record<keyof Marks, string>} Where two fall on one cell, the later is shown. */
const MARK_NAMES = {
  area: _("look here"),
  clues: _("number of this step"),
  mines: _("proved mine"),
  safe: _("proved safe"),
  guess: _("best guess"),
  clash: _("contradiction"),
  wrong: _("wrong answer"),
};

/** @type {Record<string, string>} */
const CONTENT_NAMES = {
  safe: _("proved safe"),
  mine: _("proved mine"),
  "known-safe": _("known to be safe"),
  "known-mine": _("known to be a mine"),
  "supposed-safe": _("supposed safe"),
  "supposed-mine": _("supposed mine"),
};

const COMMA = _(", ");
// Past this many cells, the browser lays out only the rows in view.
const LARGE = 1500;
const OUT_OF_VIEW_MS = 250;
// A cell, and the ruler before it at the smallest zoom, are at most this many cells wide.
const RULER_CELLS = 3;
// A board whose cells can be this wide is left as it lies.
const ROOMY_PX = 30;
const upright = matchMedia("(orientation: portrait)");

export class Board {
  rows = 0;
  cols = 0;
  isTurned = false;
  /** @type {Cell} */
  cursor = [0, 0];
  /** @type {HTMLElement[]} */
  #cells = [];
  #symbols = "";
  /** @type {Map<number, keyof Marks>} */
  #marks = new Map();
  /** @type {Map<number, Note>} */
  #notes = new Map();
  /** @type {number[]} The chance of a mine in each cell, while the odds are shown. */
  #percents = [];
  #isExact = true;
  /** @type {string[]} Each cell's place in words. Wording them during a flood would delay it. */
  #places = [];
  /** @type {Map<string, HTMLElement[]>} */
  #highlights = new Map();
  #rowRuler = div({ class: "ruler down", "aria-hidden": "true" });
  #colRuler = div({ class: "ruler across", "aria-hidden": "true" });

  /**
   * @param {string} label
   * @param {Record<string, string>} attributes Of its frame, the element that scrolls.
   */
  constructor(label, attributes) {
    this.grid = div({ class: "grid", role: "grid", "aria-label": label });
    const sheet = div({ class: "sheet" }, this.#colRuler, this.#rowRuler, this.grid);
    this.frame = div(attributes, sheet);
    this.frame.classList.add("frame");
    upright.addEventListener("change", () => this.#turn());
  }

  /** The width of a cell on the screen, in pixels. */
  get cellSize() {
    return this.grid.offsetWidth / (this.isTurned ? this.rows : this.cols);
  }

  /** @param {number} size Gives the rows and columns of such cells that the layout has room for. */
  capacity(size) {
    const { style } = this.frame;
    const down = style.getPropertyValue("--down");
    style.setProperty("--down", "1"); // a tall board is given more room than the usual
    const { maxHeight, maxWidth } = getComputedStyle(this.frame);
    style.setProperty("--down", down);
    const edges = 2 * this.#rowRuler.offsetWidth;
    return [maxHeight, maxWidth].map((it) => Math.floor((Number.parseFloat(it) - edges) / size));
  }

  /**
   * From a cell or a step in the game to one on the screen, down and across; and back again.
   * @param {Cell} cell
   * @returns {Cell}
   */
  shown([row, col]) {
    return this.isTurned ? [col, row] : [row, col];
  }

  /** @param {string[]} lines One symbol a cell. Only the cells that changed are drawn again. */
  show(lines) {
    if (lines.length !== this.rows || lines[0].length !== this.cols) {
      this.#build(lines.length, lines[0].length);
    }
    const before = this.#symbols;
    this.#symbols = lines.join("");
    const cells = this.#cells;
    const changed = [...cells.keys()].filter((index) => before[index] !== this.#symbols[index]);
    const drawAll = () => changed.forEach(this.#draw, this);
    if (!before || changed.length <= LARGE) return drawAll();
    // Of a large flood, the part in view is painted first: the rest takes several times as long.
    this.#inView(changed).forEach(this.#draw, this);
    setTimeout(() => cells === this.#cells && drawAll(), OUT_OF_VIEW_MS);
  }

  /** @param {Marks} marks */
  mark(marks) {
    const before = this.#marks;
    this.#marks = new Map();
    for (const kind of /** @type {(keyof Marks)[]} */ (Object.keys(MARK_NAMES))) {
      for (const cell of marks[kind] ?? []) this.#marks.set(this.#index(cell), kind);
    }
    for (const index of new Set([...before.keys(), ...this.#marks.keys()])) this.#draw(index);
  }

  /** @param {[Cell, Note][]} notes A note hides its cell's mark and odds. */
  annotate(notes) {
    const before = this.#notes;
    this.#notes = new Map(notes.map(([cell, note]) => [this.#index(cell), note]));
    for (const index of new Set([...before.keys(), ...this.#notes.keys()])) this.#draw(index);
  }

  /**
   * @param {Odds | null} odds
   * @param {Cell[]} except These cells get none.
   */
  showOdds(odds, except = []) {
    const [before, wasExact] = [this.#percents, this.#isExact];
    this.#percents = odds?.percents.flat() ?? [];
    for (const cell of except) delete this.#percents[this.#index(cell)];
    this.#isExact = odds?.exact ?? true;
    for (let index = 0; index < this.#cells.length; index++) {
      if (before[index] !== this.#percents[index] || wasExact !== this.#isExact) this.#draw(index);
    }
  }

  /**
   * Give a passing style to these cells and take it from all others.
   * @param {string} style A class of the style sheets.
   * @param {Cell[]} cells
   */
  highlight(style, cells) {
    const elements = cells.filter((cell) => this.has(cell)).map((cell) => this.elementOf(cell));
    const wanted = new Set(elements);
    for (const element of [...(this.#highlights.get(style) ?? []), ...wanted]) {
      element.classList.toggle(style, wanted.has(element));
    }
    this.#highlights.set(style, elements);
  }

  /** @param {Cell} cell */
  has([row, col]) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  /** @param {Cell} cell */
  symbolAt(cell) {
    return this.#symbols[this.#index(cell)];
  }

  /** @param {Cell} cell */
  isClue(cell) {
    return /\d/.test(this.symbolAt(cell));
  }

  /** @param {string} symbols Any of them. */
  cellsWith(symbols) {
    const indices = [...this.#cells.keys()].filter((at) => symbols.includes(this.#symbols[at]));
    return indices.map((index) => this.#cell(index));
  }

  /**
   * @param {Cell} cell
   * @returns {Cell[]}
   */
  neighbours([row, col]) {
    const steps = [-1, 0, 1];
    return steps
      .flatMap((down) => steps.map((by) => /** @type {Cell} */ ([row + down, col + by])))
      .filter((it, index) => index !== 4 && this.has(it));
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Cell | null}
   */
  cellOf(target) {
    const index = this.#cells.indexOf(/** @type {HTMLElement} */ (target));
    return index < 0 ? null : this.#cell(index);
  }

  /** @param {Cell} cell The one cell that Tab reaches. */
  moveCursor(cell) {
    const before = this.elementOf(this.cursor);
    this.cursor = cell;
    this.elementOf(cell).tabIndex = 0;
    this.focus();
    if (before !== this.elementOf(cell)) before.removeAttribute("tabindex");
  }

  /** @param {Cell} cell */
  goToCell(cell) {
    this.moveCursor(cell);
    this.scrollTo([cell]);
  }

  focus() {
    this.elementOf(this.cursor)?.focus({ preventScroll: true });
  }

  /** @param {Cell[]} cells Scroll the board, never the page, until these are in view. */
  scrollTo(cells) {
    const { frame } = this;
    const size = cells.length && this.cellSize;
    if (!size) return;
    const margin = size + this.#rowRuler.offsetWidth;
    /** @type {(axis: number, offset: number, room: number) => number} */
    const shift = (axis, offset, room) => {
      const places = cells.map(
        (cell) => this.#rowRuler.offsetWidth + this.shown(cell)[axis] * size,
      );
      const least = Math.max(...places) + size + margin - room;
      const most = Math.min(...places) - margin;
      const isTight = most < least && least - most <= 2 * size;
      if (isTight) return (least + most) / 2; // they fit, with less than a cell to spare
      const nearest = Math.min(Math.max(offset, least), most);
      const isFar = Math.abs(nearest - offset) > 3 * margin;
      return isFar ? Math.min((least + most) / 2, most) : nearest;
    };
    frame.scrollTo(
      shift(1, frame.scrollLeft, frame.clientWidth),
      shift(0, frame.scrollTop, frame.clientHeight),
    );
  }

  /** @param {number[]} indices */
  #inView(indices) {
    const { cellSize, frame } = this;
    const [top, left] = [frame.scrollTop, frame.scrollLeft].map(
      (it) => it / cellSize - RULER_CELLS,
    );
    const bottom = (frame.scrollTop + frame.clientHeight) / cellSize;
    const right = (frame.scrollLeft + frame.clientWidth) / cellSize;
    return indices.filter((index) => {
      const [down, across] = this.shown(this.#cell(index));
      return down >= top && down <= bottom && across >= left && across <= right;
    });
  }

  /** @param {Cell} cell */
  #index([row, col]) {
    return row * this.cols + col;
  }

  /** @type {(index: number) => Cell} */
  #cell(index) {
    return [Math.floor(index / this.cols), index % this.cols];
  }

  /** @param {Cell} cell */
  elementOf(cell) {
    return this.#cells[this.#index(cell)];
  }

  /**
   * @param {number} rows
   * @param {number} cols
   */
  #build(rows, cols) {
    const hadFocus = this.grid.contains(document.activeElement);
    this.rows = rows;
    this.cols = cols;
    this.#symbols = "";
    this.#percents = [];
    this.#marks.clear();
    this.#notes.clear();
    this.#cells = Array.from({ length: rows * cols }, () => div({ role: "gridcell" }));
    this.#places = this.#cells.map((_element, index) => {
      const [row, col] = this.#cell(index);
      return _("row {row}, column {col}", { row, col });
    });
    const lines = Array.from({ length: rows }, (_, row) =>
      div({ role: "row" }, ...this.#cells.slice(row * cols, (row + 1) * cols)),
    );
    this.grid.replaceChildren(...lines);
    this.grid.classList.toggle("large", rows * cols > LARGE);
    this.#turn();
    this.frame.style.setProperty("--rows", `${rows}`);
    this.frame.style.setProperty("--cols", `${cols}`);
    this.frame.style.removeProperty("--zoomed");
    this.cursor = [0, 0];
    this.#cells[0].tabIndex = 0;
    if (hadFocus) this.focus();
  }

  #turn() {
    const { frame, rows, cols } = this;
    const isCramped = cols > rows && cols * ROOMY_PX > innerWidth;
    this.isTurned = upright.matches && isCramped && !frame.classList.contains("unturned");
    const [down, across] = this.shown([rows, cols]);
    this.grid.parentElement?.classList.toggle("turned", this.isTurned);
    frame.style.setProperty("--down", `${down}`);
    frame.style.setProperty("--across", `${across}`);
    this.#rowRuler.replaceChildren(...numbers(down));
    this.#colRuler.replaceChildren(...numbers(across));
  }

  /** @param {number} index */
  #draw(index) {
    const element = this.#cells[index];
    const symbol = this.#symbols[index];
    const note = this.#notes.get(index);
    const mark = note ? undefined : this.#marks.get(index);
    const chance = symbol === "." || symbol === "F" ? this.#percents[index] : undefined;
    const name = [SYMBOL_NAMES[symbol] ?? symbol];
    let text = symbol >= "1" && symbol <= "8" ? symbol : "";
    let heat;
    if (note) {
      text = `${note.number ?? (note.content || symbol === "F" ? text : note.letter)}`;
      if (note.number !== null) name.push(MARK_NAMES.clues);
      if (note.content) name.push(CONTENT_NAMES[note.content]);
    } else if (chance !== undefined) {
      heat = chance === 0 ? "safe" : chance === 100 ? "mine" : "open";
      name.push(spokenOdds(chance, this.#isExact));
      element.style.setProperty("--chance", `${chance / 100}`);
      if (heat === "open" && symbol === ".") text = `${chance}`;
    }
    if (mark && MARK_NAMES[mark] !== name.at(-1)) name.push(MARK_NAMES[mark]);
    name.push(this.#places[index]);

    element.setAttribute("data-symbol", symbol);
    element.setAttribute("aria-label", name.join(COMMA));
    setOrRemove(element, "data-mark", mark);
    setOrRemove(element, "data-note", note && stylesOf(note));
    setOrRemove(element, "data-heat", heat);
    if (text || element.firstChild) element.textContent = text;
  }
}

/** @param {Note} note */
function stylesOf({ letter, number, was, outline, content, is_striped, is_broken }) {
  const isClue = number !== null;
  const styles = [
    isClue ? `clue ${outline ?? "plain"}` : content || (letter ? "lettered" : "open"),
    was !== null && "reduced",
    is_striped && "striped",
    is_broken && "broken",
  ];
  return styles.filter(Boolean).join(" ");
}

/** @type {(percent: number, isExact: boolean) => string} */
function spokenOdds(percent, isExact) {
  if (percent % 100 === 0) return percent ? MARK_NAMES.mines : MARK_NAMES.safe;
  if (isExact) return _("{percent}% chance of a mine", { percent });
  return _("an estimated {percent}% chance of a mine", { percent });
}

/** @param {number} count */
function numbers(count) {
  return Array.from({ length: count }, (_, number) => div({}, `${number}`));
}

/** @type {(attributes: Record<string, string>, ...children: (Node | string)[]) => HTMLElement} */
function div(attributes, ...children) {
  const element = document.createElement("div");
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @type {(element: HTMLElement, attribute: string, value?: string) => void} */
function setOrRemove(element, attribute, value) {
  if (value) element.setAttribute(attribute, value);
  else element.removeAttribute(attribute);
}
