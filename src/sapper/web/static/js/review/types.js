/** The shapes of `present/review`. Never loaded by the page. */

/** @import { Badge, Cell, Figure, Marks, Step, Text } from "../types.js" */

/** @typedef {{title: string, verdict: {badge: Badge, headline: Text}, figures: Figure[], notes: string[]}} Summary */

/** @typedef {{heading: Text, badge: Badge | null, texts: Text[], steps: Step[], marks: Marks}} Comment */

/** @typedef {{index: number, badge: Badge, is_pause: boolean}} Moment */

/** @typedef {{cell: Cell, seconds: number, solved: number, changes: [number, string][], comment: Comment}} Frame */

/**
 * @typedef {object} Review
 * @property {Summary} summary
 * @property {Moment[]} moments
 * @property {Frame[]} frames
 * @property {number} first_shown
 * @property {string[]} first_board
 * @property {string[]} last_board
 * @property {number} mine_count
 * @property {number} bbbv
 * @property {number} seconds
 */

export {};
