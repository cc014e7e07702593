# What a move touches, and when a game is won or lost. The game, the playback of mouse events, the
# environment and the bots' games all ask here. Inline, so that their loops pay for no call.

from sapper.rules.kernel.codes cimport FLAG, HIDDEN, Shape

# In the order of `game.moves.MoveKind` and of `game.moves.Status`.
cdef enum:
    REVEAL_MOVE
    FLAG_MOVE
    CHORD_MOVE

cdef enum:
    READY
    PLAYING
    WON
    LOST


cdef inline int status_of(int safe_left, bint exploded) noexcept nogil:
    """Of a game that has begun, with `safe_left` safe cells still hidden."""
    if exploded:
        return LOST
    return PLAYING if safe_left else WON


cdef inline int list_targets(
    Shape* shape, const unsigned char* view, int kind, int spot, int* targets
) noexcept nogil:
    """List the up to eight spots that a move would uncover or flag, and return their number."""
    cdef int side, flags = 0, count = 0
    if kind != CHORD_MOVE:
        targets[0] = spot
        return view[spot] == HIDDEN or (view[spot] == FLAG and kind == FLAG_MOVE)
    for side in range(8):
        flags += view[spot + shape.around[side]] == FLAG
        if view[spot + shape.around[side]] == HIDDEN:
            targets[count] = spot + shape.around[side]
            count += 1
    return count if flags == view[spot] else 0
