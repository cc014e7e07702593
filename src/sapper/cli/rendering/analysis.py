"""What `sapper analyze` has to say, in words or as JSON."""

from collections.abc import Collection, Iterator

from sapper.cli.output import console, wrapped
from sapper.cli.rendering.heat_map import heat_map
from sapper.present.analysis import Findings
from sapper.present.steps import step_views
from sapper.rules.grid import Cell
from sapper.rules.words import cell_name
from sapper.solver.steps import step_record

_MOST_LISTED = 100


class Report(Findings):
    def record(self) -> dict[str, object]:
        analysis, guess = self.analysis, self.guess
        about_guess = ("cell", "safety", "reason", "win_chance", "exact")
        return {
            "rows": self.position.rows,
            "cols": self.position.cols,
            "mine_count": self.position.mine_count,
            "probabilities": analysis.probabilities.tolist(),
            "safe": sorted(analysis.safe),
            "mines": sorted(analysis.mines),
            "wrong_flags": sorted(analysis.wrong_flags),
            "exact": analysis.exact,
            "log10_layouts": analysis.log10_layouts,
            "steps": self.steps and [step_record(step) for step in self.steps],
            "best_guess": guess and {name: getattr(guess, name) for name in about_guess},
        }

    def print(self) -> None:
        console().print(heat_map(self.position, self.analysis))
        print()
        for line in self._lines():
            print(wrapped(line, hang=3))

    def _lines(self) -> Iterator[str]:
        analysis = self.analysis
        yield f"Proved safe: {_listed(analysis.safe)}"
        yield f"Proved mines: {_listed(analysis.mines)}"
        if analysis.wrong_flags:
            yield f"Wrong flags: {_listed(analysis.wrong_flags)}"
        if not analysis.exact:
            yield "There may be more proofs than these."
        yield ""
        if self.steps and self.safe:
            yield f"Why {cell_name(self.safe)} is safe:"
            yield from (f"{n}. {step.text}" for n, step in enumerate(step_views(self.steps), 1))
        else:
            yield self.advice + (" Raise --timeout." if self.safe else "")


def _listed(cells: Collection[Cell]) -> str:
    names = " ".join(map(cell_name, sorted(cells)[:_MOST_LISTED])) or "none"
    more = len(cells) - _MOST_LISTED
    return f"{names} and {more:,} more (--json lists all)" if more > 0 else names
