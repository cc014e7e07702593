"""`sapper review FOLDER`: a line for each game, and the kinds of step that are missed most."""

from collections.abc import Iterator
from pathlib import Path

from rich.cells import set_cell_size

from sapper.cli.output import notice, print_json
from sapper.cli.sources import files_in
from sapper.coach.reviewing import review
from sapper.coach.reviewing.habits import KINDS, Habits
from sapper.coach.reviewing.results import Outcome, Review
from sapper.errors import InvalidArgument, SapperError
from sapper.formats import files
from sapper.present.formatting import duration, rate, share
from sapper.rules.printable import printable
from sapper.rules.words import amount

# A line is printed as soon as it is known, so the columns have fixed widths.
_LINE = "{:<10} {:>8}  {:<12} {} {:>9} {:>6}  {}"
_PLAYER_WIDTH = 16


def run(folder: Path, as_json: bool) -> None:
    habits = Habits()
    games: list[dict[str, object]] = []
    skipped = []
    for name, result in _reviews(folder):
        if isinstance(result, SapperError):
            notice(f"skipped {result}")
            skipped.append({"file": name, "error": str(result)})
            continue
        if not (as_json or games):
            player = "Player".ljust(_PLAYER_WIDTH)
            print(_LINE.format("Outcome", "Accuracy", "Level", player, "Time", "3BV/s", "File"))
        if not as_json:
            print(_line(name, result), flush=True)
        habits.add(result)
        games.append(_game_record(name, result))

    if not games:
        raise InvalidArgument(f"{folder}: there is no replay that sapper can read in this folder")
    if as_json:
        print_json({"games": games, "skipped": skipped, **_record(habits)})
    else:
        _print_summary(habits, len(skipped))


def _reviews(folder: Path) -> Iterator[tuple[str, Review | SapperError]]:
    """A file may hold many games, and one that is damaged does not stop the rest."""
    for path in files_in(folder):
        name = str(path.relative_to(folder))
        try:
            entries = files.read_all(path.absolute() if str(path) == "-" else path)
        except SapperError as error:
            yield name, error
            continue
        for index in range(entries.size):
            label = name if entries.size == 1 else f"{name}#{index + 1}"
            try:
                contents = entries.read(index)
            except SapperError as error:
                yield label, error
                continue
            try:
                with files.naming(path):
                    yield label, review(contents.as_replay())
            except SapperError as error:
                yield label, error
                if contents.replay is None:  # a file of boards, perhaps thousands
                    break


def _line(name: str, result: Review) -> str:
    replay = result.replay
    player = set_cell_size(printable(replay.player) or "-", _PLAYER_WIDTH)
    figures = duration(replay.seconds), rate(replay.bbbv_per_second)
    level = replay.layout.level.name
    return _LINE.format(
        result.outcome, share(result.accuracy), level, player, *figures, printable(name)
    )


def _game_record(name: str, result: Review) -> dict[str, object]:
    return {
        "file": name,
        "outcome": result.outcome,
        "accuracy": result.accuracy,
        "level": result.replay.layout.level.name,
        "player": result.replay.player,
        "seconds": result.replay.seconds,
        "bbbv_per_second": result.bbbv_per_second,
    }


def _record(habits: Habits) -> dict[str, object]:
    return {
        "outcomes": {outcome: habits.outcomes[outcome] for outcome in Outcome},
        "accuracy": habits.accuracy,
        "exact": habits.exact,
        "missed": [
            {"kind": kind, "count": count, "fatal": habits.fatal[kind]}
            for kind, count in habits.missed.most_common()
        ],
    }


def _print_summary(habits: Habits, skipped: int) -> None:
    endings = {
        Outcome.WON: "won",
        Outcome.MISTAKE: "lost to a mistake",
        Outcome.BAD_LUCK: "lost to bad luck",
        Outcome.UNFINISHED: "unfinished",
    }
    counts = (f"{count:,} {endings[it]}" for it in Outcome if (count := habits.outcomes[it]))
    print(f"\n{amount(habits.outcomes.total(), 'game')}: {', '.join(counts)}.")
    if skipped:
        print(f"{amount(skipped, 'file')} skipped.")
    print(f"Accuracy {share(habits.accuracy)}{'' if habits.exact else ' (an estimate)'}.")
    if not habits.missed:
        print("No move was a mistake.")
        return
    print("\nMissed  Fatal  What would have avoided the mistake")
    for kind, count in habits.missed.most_common():
        print(f"{count:>6}  {habits.fatal[kind]:>5}  {KINDS[kind]}")
