# What the network is told of a position that follows a guess. It reads the record as one array of
# floats, so any change here needs new weights, from `python -m bot_weights`.
#
# A cell's *doubt* is p * (1 - p), where p is its chance of a mine. Its *room* is the number of
# unknown cells beside it. Its *outlets* are the floating ones among those.

cdef struct Place:
    float room
    float outlets
    float mines_around
    float on_rim
    float near_edge      # steps to the nearest edge, up to 3
    float near_corner    # steps to the nearest edge that meets that one, up to 4

# A cell that may be opened next; all zero if there is none.
cdef struct NextCell:
    Place place
    float risk
    float promise
    float news_safe      # the chance that the neighbours that no clue counts yet are all safe
    float news_mined
    float news_share     # one over their number
    float doubt_around
    float least_risk_around

cdef struct Moves:
    float one_safe_cell  # that is living
    float two_safe_cells
    float few_safe_cells
    float stall_chance
    float root_stall_chance
    float stall_risk
    float next_safety
    float least_risks[3]
    NextCell safe_cells[2]
    NextCell guesses[2]

# The guess that led here.
cdef struct LastGuess:
    Place place
    float safety
    float lack
    float clues_around
    float root_mines_proved
    float fifty_relief
    float fifty_risk     # that is left

cdef struct Totals:
    float floating_chance
    float density
    float root_unknown
    float root_floating
    float few_floating
    float root_digits    # of the number of layouts
    float few_digits
    float components
    float root_groups

# Sums over the frontier's cells, unless said otherwise.
cdef struct Doubts:
    float cells
    float doubt
    float cramped        # doubt, weighed down by room
    float among_mines    # doubt, times the mines around
    float enclosed       # doubt without outlets
    float exposed        # doubt with three or more
    float dead           # doubt in dead cells
    float dead_cells
    float low_risks
    float pairs          # the groups of two cells and one mine
    float blind_pairs    # their chances of being 50/50s
    float half_blind_pairs

# Sums over components of their least risk and their doubt: each may need a guess of its own.
cdef struct Pockets:
    float risk_by_safe_cell
    float doubt_by_safe_cell
    float sealed_risk
    float sealed_doubt
    float risk_per_outlet
    float risk_per_root_outlet
    float doubt_per_outlet

# The rim is where 50/50s form, and its corners are the best fresh starts.
cdef struct Rim:
    float root_cells
    float share
    float corners
    float fresh_corners
    float any_fresh_corner
    float best_corner_promise
    float stuck_corners

# How many there are of each kind.
cdef struct Census:
    float frontier[3][2][7]  # by outlets, the rim, and chance
    float safe[5][2]         # by room, and outlets
    float floating[6][2]     # by room, and the rim
    float clues[5][3]        # by room, and lack

cdef struct Description:
    Moves moves
    LastGuess guess
    Totals totals
    Doubts doubts
    Pockets pockets
    Rim rim
    Census census
