# The records that the bot's kernels share.

from libc.stdint cimport uint64_t

cdef enum:
    # Why a move was chosen; `players.py` has the words, in this order.
    PROVED = 0
    SAFEST = 1
    SCORED = 2
    UNAVOIDABLE = 3
    PSEUDO = 4
    REGION = 5
    ENDGAME = 6
    ESTIMATED = 7
    NO_MOVE = 8

cdef enum:
    # How far a score looks ahead.
    ONE_GUESS = 1
    TWO_GUESSES = 2

cdef enum:
    ANY_CELL = -1  # for an endgame to start with

cdef enum:
    # Work allowed for the real position, and then for all those supposed in choosing one guess.
    COUNTING_WORK = 60_000_000
    SCORING_WORK = 10_000_000

cdef enum:
    MAX_CANDIDATES = 64
    MAX_FORCED = 64  # the cells of a 50/50
    # The network's widths.
    MAX_FEATURES = 256
    FIRST_LAYER = 64
    SECOND_LAYER = 16

# How a player plays; `styles.py` says what each field means.
cdef struct Style:
    bint safest_only
    int max_candidates
    double merit_bar
    double promise_weight
    double relief_weight
    double hope
    int endgame_layouts
    long long endgame_work
    double close_margin
    int late_cells

cdef struct Choice:
    int spot
    int reason
    double safety
    double worth  # the chance of winning a solved endgame or region

cdef inline Choice no_choice() noexcept nogil:
    return Choice(0, NO_MOVE, 0, 0)

# Scoring gives up on a guess that would not pass `bar` were its other numbers all worth `hope`.
cdef struct Cutoff:
    double bar
    double hope

cdef inline Cutoff no_cutoff() noexcept nogil:
    return Cutoff(0, 1)

cdef struct Candidate:
    int spot
    double safety
    double merit  # a first impression, by which candidates are picked and ordered
    double score

# What opening a cell may bring.
cdef struct Prospect:
    int spot         # 0 if there is no such cell
    double risk
    double promise   # a rough chance that it proves another cell safe; negative if it is dead
    uint64_t news    # the neighbours whose mines no clue has counted yet, in a 7x7 square
    double merit     # by which prospects are ranked

# A shape that may become a 50/50, as steps from its top left cell.
cdef struct FiftyPattern:
    int size
    int cells[4]     # the even ones are mines in one arrangement, the odd ones in the other
    int enabler_count
    int enablers[6]  # the only squares that could tell the two apart, unless they are mines

# What a simulator remembers: the guess in a position, or in `worth` the result of a game from there.
cdef struct Memo:
    uint64_t key
    Choice choice

# What the endgame search knows of one set of layouts.
cdef struct Entry:
    uint64_t key
    unsigned int stamp
    int wins  # exact if positive; otherwise the negative of an upper bound
