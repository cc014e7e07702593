/** The shapes that the server sends, and a few that modules share. Never loaded by the page. */

/** @typedef {[number, number]} Cell Row and column. */

/** @typedef {{[Kind in "area" | "clues" | "mines" | "safe" | "guess" | "clash"]?: Cell[]}} Marks */

/** @typedef {{chances: number[], exact: boolean}} Odds In reading order; 0 and 1 are proofs. */

/** @typedef {{text: string, marks: Marks}} Step */

/**
 * @typedef {object} Gestures
 * @property {(cell: Cell | null, isChord: boolean) => void} press
 * @property {(cell: Cell) => void} open
 * @property {(cell: Cell) => void} chord
 * @property {(cell: Cell) => void} flag
 * @property {(cell: Cell) => void} tap
 * @property {(cell: Cell) => void} hold
 */

/**
 * @typedef {object} Screen
 * @property {(argument: string) => void} enter
 * @property {() => void} [leave]
 * @property {Record<string, () => void>} [shortcuts]
 */

/** @typedef {{do: string} & Record<string, unknown>} Action */

/**
 * @typedef {object} Settings
 * @property {string} title
 * @property {string} level
 * @property {string} mode
 * @property {string | null} grade
 * @property {string} first_click
 * @property {string | null} next_level
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} stamp
 * @property {string[]} board
 * @property {"ready" | "playing" | "won" | "lost"} status
 * @property {boolean} paused
 * @property {number} seconds
 * @property {boolean} ticking
 * @property {number} mines_left
 * @property {boolean} can_undo
 * @property {string[]} marks
 * @property {string} no_record
 * @property {Settings} settings
 * @property {Ending | null} ending
 */

/**
 * @typedef {object} Ending
 * @property {[string, string][]} figures
 * @property {string} standing
 * @property {boolean} is_best
 * @property {string} code
 */

/**
 * @typedef {object} Answer To a turn.
 * @property {Game} game
 * @property {string[]} refusals
 * @property {string[]} notices
 * @property {Record<string, string>} [levels]
 * @property {{cell: Cell, reason: string, clues: Cell[]}} [bot]
 */

/** @typedef {Step & {stage: number, stages: number, steps: Step[]}} Hint */

/** @typedef {{board: string[], mine_count: number}} Diagram */

/**
 * @typedef {object} Findings
 * @property {Odds} odds
 * @property {number} safe
 * @property {number} mines
 * @property {Cell[]} wrong_flags
 * @property {number | null} log10_layouts
 * @property {Step[]} steps
 * @property {Cell | null} guess
 * @property {string} advice
 */

/** @typedef {{contradiction: {text: string, clues: Cell[]}}} Contradiction */

/**
 * @typedef {object} Judgement
 * @property {string} verdict
 * @property {string} text
 * @property {number} safety
 * @property {boolean} exact
 * @property {boolean} fatal
 * @property {Cell | null} better
 * @property {Cell | null} wrong_flag
 * @property {Step[]} steps
 */

/**
 * @typedef {object} Move
 * @property {"reveal" | "flag" | "chord"} kind
 * @property {Cell} cell
 * @property {number} seconds
 * @property {number} solved The 3BV solved after it.
 * @property {[number, string][]} changes Cells in reading order, and their new symbols.
 * @property {Judgement} [judgement]
 * @property {{seconds: number, text: string, steps: Step[]}} [pause]
 */

/**
 * @typedef {object} Review
 * @property {string} outcome
 * @property {string} headline
 * @property {boolean} exact
 * @property {number | null} accuracy
 * @property {number} luck
 * @property {number | null} bbbv_per_second
 * @property {number | null} efficiency
 * @property {string} level
 * @property {number} mine_count
 * @property {number} bbbv
 * @property {string} player
 * @property {number} seconds
 * @property {string[]} first_board
 * @property {string[]} last_board
 * @property {Move[]} moves
 * @property {number[]} key_moments
 * @property {string} replay Sent back to try again from some move.
 */

/**
 * @typedef {object} LevelStatistics
 * @property {string} level
 * @property {string} mode
 * @property {number} games
 * @property {number} wins
 * @property {number} win_rate
 * @property {number} marked
 * @property {number} streak
 * @property {number} best_streak
 * @property {number | null} best_seconds
 * @property {number | null} median_seconds
 * @property {number[]} recent_seconds
 * @property {number[]} win_rates
 */

/**
 * @typedef {object} FinishedGame
 * @property {string} id
 * @property {number} played_at
 * @property {string} level
 * @property {string} mode
 * @property {boolean} won
 * @property {number} seconds
 * @property {string[]} marks
 */

export {};
