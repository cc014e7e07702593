"""A small JSON file from which a killed run goes on. docs/bench.md describes it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from sapper.bench.bots import RANDOM, name_of, source_digest
from sapper.bench.match import Match, Totals, play_chunk
from sapper.bot.players import SIGNATURES, Player
from sapper.errors import InvalidArgument, ParseError
from sapper.formats.decoding import decode
from sapper.formats.disk import write_atomically
from sapper.rules.checks import MAX_SEED, quoted

FORMAT, VERSION = "sapper-bench", 1
_MAX_BYTES = 65_536
_PROBE_CELLS = 20_000
# The players of the last release whose checkpoints had no signatures.
_UNSIGNED = {"fast": "ad77119e713d62ee", "strong": "532a55b2e162adb7", "deep": "c979893815b65f08"}
_MOST_REPLAYED_CELLS = 5_000_000
_MAX_TOTAL = 2**100


class Checkpoint:
    """The totals of the first games of a match, and the settings that they hold for."""

    def __init__(self, path: Path, match: Match, adopt_seed: bool) -> None:
        """Read the file if there is one. With `adopt_seed`, the match takes the seed from it."""
        saved = _read(path)
        if saved and adopt_seed:
            match = replace(match, seed=saved["settings"]["seed"])
        self._path, self.match = path, match
        self._header = {
            "format": FORMAT,
            "version": VERSION,
            "settings": _settings(match),
            "probe": _probe(match),
            "signatures": _signatures(match, SIGNATURES),
        }
        if saved:
            self._check_same_run(saved)
        rows = saved["totals"] if saved else [{} for _ in match.players]
        self.totals = tuple(Totals(**row) for row in rows)

    def write(self, totals: tuple[Totals, ...]) -> None:
        """Replace the file in one step, so that a kill leaves the old one or the new."""
        names = _total_names(self.match.estimate)
        rows = [{name: getattr(it, name) for name in names} for it in totals]
        text = json.dumps(self._header | {"totals": rows}, indent=2)
        try:
            write_atomically(self._path, [f"{text}\n".encode()])
        except OSError as error:
            raise InvalidArgument(f"cannot write {self._path}: {error.strerror}") from error

    def _check_same_run(self, saved: dict[str, Any]) -> None:
        theirs = {"estimate": False} | saved["settings"]
        for name, value in ({"estimate": False} | _settings(self.match)).items():
            if theirs.get(name) != value:
                raise InvalidArgument(
                    f"{self._path} belongs to another run, with {name} {quoted(theirs.get(name))}, "
                    f"not {quoted(value)}: give the same settings, or name a new checkpoint file"
                )
        if "signatures" not in saved:
            saved["signatures"] = _former_signatures(self.match, saved["totals"])
        if any(saved.get(key) != self._header[key] for key in ("probe", "signatures")):
            raise InvalidArgument(
                f"{self._path} may be from a version of the player that moves differently: "
                "name a new checkpoint file"
            )


def _read(path: Path) -> dict[str, Any] | None:
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return None
    saved = None
    if path.is_file() and path.stat().st_size <= _MAX_BYTES:
        with suppress(ValueError, RecursionError):
            saved = json.loads(decode(path.read_bytes()))
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise ParseError(f"{path} is not a bench checkpoint, so it is left as it is")
    if saved.get("version") != VERSION:
        raise ParseError(
            f"{path} is a checkpoint of version {quoted(saved.get('version'))}, "
            f"but this sapper reads version {VERSION}"
        )
    if not _is_whole(saved):
        raise ParseError(f"{path} is a damaged checkpoint: name a new file")
    return saved


def _settings(match: Match) -> dict[str, Any]:
    return {
        "level": match.level.name,
        "players": list(map(name_of, match.players)),
        "first_click": str(match.first_click),
        "start": match.start and list(match.start),
        "seed": match.seed,
    } | ({"estimate": True} if match.estimate else {})


def _signatures(match: Match, known: Mapping[Any, str]) -> dict[str, str]:
    """`deep` starts from `strong`'s choices, so it changes with them."""
    players = [it for it in match.players if isinstance(it, Player)]
    bots = [it for it in match.players if it not in (*players, RANDOM)]
    signatures = {str(it): known[it] for it in players + [Player.STRONG] * (Player.DEEP in players)}
    return signatures | {name_of(bot): source_digest(bot) for bot in bots}


def _former_signatures(match: Match, rows: list[dict[str, Any]]) -> dict[str, str] | None:
    """Those of the players in a checkpoint that has none, or None if they cannot be told."""
    # The first release had another `strong`, and neither `deep` nor the estimate. Only playing
    # all the games again tells which `strong` it was.
    if Player.STRONG in match.players and Player.DEEP not in match.players and not match.estimate:
        row = rows[match.players.index(Player.STRONG)]
        if row["games"] * match.level.rows * match.level.cols > _MOST_REPLAYED_CELLS:
            return None
        [replayed] = play_chunk(replace(match, players=(Player.STRONG,)), range(row["games"]))
        if replayed.digest != row["digest"]:
            return None
    return _signatures(match, _UNSIGNED)


def _total_names(has_estimate: bool) -> list[str]:
    names = [field.name for field in fields(Totals)]
    return names if has_estimate else names[: names.index("estimates")]


def _probe(match: Match) -> list[int]:
    """Digests of the built-in players' first games, to notice an upgrade that changed them."""
    # `deep` is too slow for this, and starts from `strong`'s choices.
    built_in = tuple(
        Player.STRONG if player is Player.DEEP else player
        for player in match.players
        if isinstance(player, Player)
    )
    games = _PROBE_CELLS // (match.level.rows * match.level.cols)
    plain = replace(match, players=built_in, estimate=False)
    return [it.digest for it in play_chunk(plain, range(min(games, 40)))] if games else []


def _is_whole(saved: dict[str, Any]) -> bool:
    try:
        seed, rows = saved["settings"]["seed"], saved["totals"]
        names = set(_total_names(saved["settings"].get("estimate")))
        return (
            type(seed) is int
            and 0 <= seed <= MAX_SEED
            and len(rows) == len(saved["settings"]["players"])
            and all(row.keys() == names for row in rows)
            and all(_is_totals(row) and row["games"] == rows[0]["games"] for row in rows)
        )
    except (KeyError, TypeError, AttributeError):
        return False


def _is_totals(row: dict[str, Any]) -> bool:
    kinds = {field.name: field.type for field in fields(Totals)}
    return (
        all(type(value) in (int, kinds[name]) for name, value in row.items())
        and all(0 <= value <= _MAX_TOTAL for value in row.values())
        and row["sole_wins"] <= row["wins"] <= row["games"]
    )
