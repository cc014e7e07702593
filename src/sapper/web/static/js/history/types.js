/** What `present/history.py` and `present/costs.py` send. */

/** @import { Badge, Figure } from "../types.js" */

/**
 * @typedef {object} GameLine
 * @property {string} id
 * @property {string} short_id
 * @property {string} date
 * @property {string} title
 * @property {Badge} result
 * @property {string} verdict
 * @property {string[]} figures
 * @property {string} note
 * @property {boolean} can_resume
 * @property {string} delete_question
 */

/** @typedef {{lines: GameLine[], page: number, pages: number, caption: string, pending: string[]}} History */

/** @typedef {Record<"level" | "mode" | "status" | "sort", [string, string][]> & {figures: string[], formats: string[]}} Choices */

/**
 * @typedef {object} Costs
 * @property {string} title
 * @property {string} headline
 * @property {Figure[]} figures
 * @property {string} missed_title
 * @property {{text: string, count: string, part: number, change: Badge | null}[]} missed
 * @property {string[]} notes
 */

export {};
