"""`sapper review FOLDER`: a line for each game, and the kinds of step that are missed most."""

import os
from collections.abc import Iterator
from pathlib import Path

from sapper.cli.output import notice, print_json
from sapper.coach.reviewing import review
from sapper.coach.reviewing.habits import KINDS, Habits
from sapper.coach.reviewing.results import Outcome
from sapper.errors import InvalidArgument, SapperError
from sapper.formats import files
from sapper.present.formatting import share
from sapper.rules.printable import printable
from sapper.rules.words import amount


def run(folder: Path, as_json: bool) -> None:
    habits = Habits()
    games, skipped = [], []
    for path in _files_in(folder):
        name = str(path.relative_to(folder))
        try:
            replay = files.load_replay(path.absolute() if str(path) == "-" else path)
            with files.naming(path):
                result = review(replay)
        except SapperError as error:
            notice(f"skipped {error}")
            skipped.append({"file": name, "error": str(error)})
            continue
        habits.add(result)
        games.append({"file": name, "outcome": result.outcome, "accuracy": result.accuracy})
        if not as_json:
            print(
                f"{result.outcome:<10} {share(result.accuracy):>6}  {printable(name)}", flush=True
            )

    if not games:
        raise InvalidArgument(f"{folder}: there is no replay that sapper can read in this folder")
    if as_json:
        print_json({"games": games, "skipped": skipped, **_record(habits)})
    else:
        _print_summary(habits, len(skipped))


def _files_in(folder: Path) -> Iterator[Path]:
    """Subfolders too, but nothing hidden, and no pipe or device, which could wait for ever."""
    for root, folders, names in os.walk(folder, onerror=lambda error: notice(f"skipped {error}")):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(root, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(os.path.isfile, paths)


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
