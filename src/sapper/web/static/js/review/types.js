/** The shapes of `present/review`. Never loaded by the page. */

/** @import { Badge, Cell, Figure, Marks, Slide, Text } from "../types.js" */

/**
 * @typedef {object} Summary
 * @property {string} title
 * @property {string[]} facts
 * @property {{badge: Badge, headline: Text}} verdict
 * @property {Figure[]} figures
 * @property {Figure[]} scores
 * @property {Figure[]} more_figures
 */

/** @typedef {{texts: Text[], marks: Marks, slides: Slide[]}} Remark */

/** @typedef {{heading: Text, badge: Badge | null, remark: Remark, answer: Remark | null, offer: string, had_safe_move: boolean, question: object | null}} Comment */

/** @typedef {{index: number, badge: Badge, is_plotted: boolean}} Moment */

/** @typedef {{label: string, times: number[], shares: number[]}} Pace */

/**
 * @typedef {object} Playback
 * @property {string[]} first_board
 * @property {{cell: Cell, seconds: number, changes: [number, string][]}[]} frames
 * @property {string[]} last_board
 * @property {number} seconds
 * @property {Pace} pace
 * @property {[seconds: number, row: number, col: number][]} pointer
 */

/** @typedef {{name: string, playback: Playback | null, comments: Comment[], moments: Moment[], first_shown: number}} Topic */

/** @typedef {{summary: Summary, playback: Playback, topics: Topic[], best_pace: Pace | null, mine_count: number}} Review */

/** @typedef {{review: Review, replay: string, stamp: string}} Found `replay` is the game as a file. */

export {};
