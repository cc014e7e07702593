# The records that the solver's kernels share.

from libc.stdint cimport uint64_t

from sapper.solver.kernel.wide cimport Wide

cdef enum:
    # What is known of a square.
    UNKNOWN = 0
    SAFE = 1     # proved safe, but its number is not known
    MINED = 2    # proved a mine
    OPEN = 3
    OUTSIDE = 4

cdef enum:
    # Two more codes for a view, after those in `rules/kernel/codes.pxd`.
    ASSUMED_SAFE = 12
    ASSUMED_MINE = 13

cdef enum:
    # How a count ended.
    COUNTED = 0
    CLASH = 1             # some clues contradict each other
    WRONG_MINE_COUNT = 2  # the clues agree, but not with the mine count
    TOO_HARD = 3          # the budget ran out

# In a mask of sides, bit i stands for the neighbour `Shape.around[i]`; its opposite is bit 7 - i.
cdef struct Square:
    unsigned char state
    signed char lack        # the clue, if open, less the proved mines around
    unsigned char unknown   # the sides whose squares are UNKNOWN
    unsigned char clues     # the sides whose squares are OPEN

cdef struct Change:
    int spot
    unsigned char state_before
    signed char clue

# A group's tie to one clue, whose lack is `key >> shift & mask` in a sweep's state.
cdef struct Link:
    unsigned char shift
    unsigned char mask
    unsigned char room  # the clue's cells in later groups

# Unknown cells that touch exactly the same clues, and so are interchangeable.
cdef struct Group:
    int size
    int spots[8]
    int link_count
    Link links[8]
    uint64_t opening    # the lacks of the clues that this group is the first to touch
    uint64_t step       # what each mine here takes from the key
    int component
    int first_edge      # its edges in the sweep end at `end_edge`
    int end_edge
    int options         # bit k is set if it can hold k mines
    double chance       # of a mine, in each of its cells

cdef inline bint is_proved(Group* group) noexcept nogil:
    """Whether it can only be empty, or only be full."""
    return group.options == 1 or group.options == 1 << group.size

# A clue while the frontier is being put in order.
cdef struct Visit:
    unsigned int stamp
    unsigned char room
    unsigned char shift
    unsigned char mask

# Groups that are linked by clues.
cdef struct Component:
    int first_group
    int end_group
    int clue            # any one of its clues
    bint too_wide       # its open clues do not fit in a key
    int first_node
    int last_node

# For one total of mines: the ways to get this far, and the ways to finish from here.
cdef struct Ways:
    Wide before
    Wide after

# The Ways for totals from `low` to `high`; that of total t is at `offset + t` in a shared pool.
cdef struct WaysTable:
    int low
    int high
    int offset

cdef struct Node:
    uint64_t key        # what each open clue still lacks
    WaysTable table
    int first_edge

cdef struct Edge:
    int source
    int target
    int mines

cdef struct Slot:
    unsigned int stamp
    int node

# One draw among weighted choices that come one by one. Rounding may leave a sliver of the luck
# unspent, and then the last possible choice stands.
cdef struct Lottery:
    double luck
    int winner
