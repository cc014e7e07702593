"""Slides that suppose the opposite, and follow it until something fails."""

from collections.abc import Iterator

from sapper.i18n import _, ngettext
from sapper.rules.prose import nsay, say
from sapper.solver.reasoning.board import Board, Facts
from sapper.solver.reasoning.covers import Cover, Family
from sapper.solver.reasoning.suppositions import Cases, Clash, Shortage, Supposition
from sapper.solver.slides import Slide, pointer
from sapper.solver.wording.builder import SlideBuilder, apart, names
from sapper.solver.wording.covers import cover_slides


def supposition_slides(board: Board, known: Facts, case: Supposition) -> Iterator[Slide]:
    yield from _case(board, known, case, {})
    cell = pointer([case.cell], "letter")
    if case.is_mine:
        sentences = [say("That cannot be, so {cell} is safe.", cell=cell)]
    else:
        sentences = [say("That cannot be, so {cell} is a mine.", cell=cell)]
    if others := [twin for twin in case.twins if twin != case.cell]:
        sentences.append(
            nsay(
                "The same goes for the cell {cells}.",
                "The same goes for the cells {cells}.",
                len(others),
                cells=pointer(others, "safe" if case.is_mine else "mine"),
            )
        )
    yield SlideBuilder(board, known, ()).slide(sentences, case.facts)


def _case(board: Board, known: Facts, case: Supposition, supposed: Facts) -> Iterator[Slide]:
    """A supposition, what it forces, and how that fails."""
    supposed, cell = supposed | {case.cell: case.is_mine}, pointer([case.cell], "letter")

    def words_only(sentence: str) -> Slide:
        return SlideBuilder(board, known, (), supposed).slide([sentence])

    def as_drawn(family: Family) -> Family:
        """The search also knew facts that it turned out not to need, and that are not drawn."""
        return board.demands((demand.clue for demand in family), known | supposed)

    if case.is_mine:
        yield words_only(say("Suppose that {cell} is a mine.", cell=cell))
    else:
        yield words_only(say("Suppose that {cell} is safe.", cell=cell))
    for forced in case.forced:
        cover = Cover(*map(as_drawn, forced))
        builder = SlideBuilder(board, known, sorted(cover.low + cover.high), supposed)
        yield from cover_slides(builder, cover)
        supposed = supposed | cover.facts
    if isinstance(case.ending, Cases):
        cell = pointer([case.ending.if_mine.cell], "letter")
        yield words_only(say("Now try {cell} both ways.", cell=cell))
        for branch in case.ending:
            yield from _case(board, known, branch, supposed)
        yield words_only(say("Both ways fail for {cell}.", cell=cell))
        return
    ending = case.ending._replace(demands=as_drawn(case.ending.demands))
    builder = SlideBuilder(board, known, ending.demands, supposed)
    builder.subtracts = isinstance(ending, Shortage) or len(ending.demands) > 1
    if builder.subtracts:
        yield from builder.subtraction()
    builder.outline_all()
    if isinstance(ending, Shortage):
        slide = builder.slide(list(_shortage(builder, ending)), counts=True)
    else:
        slide = builder.slide([_clash(builder, ending)])
    yield slide._replace(broken=tuple(demand.clue for demand in ending.demands))


def _clash(builder: SlideBuilder, clash: Clash) -> str:
    *others, demand = clash.demands
    number, found = names([demand]), builder.found_by(demand)
    if others:
        return nsay(
            "But {number} needs {count} mine, and {other} lets it have only {room}.",
            "But {number} needs {count} mines, and {other} lets it have only {room}.",
            demand.need,
            number=number,
            room=others[0].need + len(demand.cells - others[0].cells),
            other=names(others),
        )
    if demand.need < 0:
        return nsay(
            "But then {number} touches {count} mine, which is too many.",
            "But then {number} touches {count} mines, which is too many.",
            found,
            number=number,
        )
    if room := found + len(demand.cells):
        return nsay(
            "But then {number} has room for only {count} mine.",
            "But then {number} has room for only {count} mines.",
            room,
            number=number,
        )
    return say("But then {number} has no cell left for a mine.", number=number)


def _shortage(builder: SlideBuilder, shortage: Shortage) -> Iterator[str]:
    (family, of_mines, left), total = shortage, builder.board.mine_count
    if left >= 0:
        yield from (builder.asks(family, of_mines), apart(family))
        if left:
            yield _("But the board has only {count} left.", count=left)
        else:
            yield _("But the board has none left.")
    elif of_mines:
        yield ngettext(
            "But that makes {count} mine, and the board has only {total}.",
            "But that makes {count} mines, and the board has only {total}.",
            total - left,
            total=total,
        )
    else:
        yield ngettext(
            "But that leaves room for only {count} mine, and the board has {total}.",
            "But that leaves room for only {count} mines, and the board has {total}.",
            total + left,
            total=total,
        )
