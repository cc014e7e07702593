"""What is said of a race: before it, during it, in the history, and in a message to a friend."""

from dataclasses import dataclass

from sapper.formats.race import Challenge, link_to
from sapper.game.game import Game, state_of
from sapper.i18n import N_, _
from sapper.play.controller import Controller
from sapper.play.race import code_for, played_before
from sapper.play.rival import Rival, rival_in, rival_of
from sapper.present.blocks import Meter
from sapper.present.daily import daily_view
from sapper.present.formatting import duration
from sapper.store.dailies import daily_with_board
from sapper.store.preferences import read_preferences
from sapper.store.saved import Advantage
from sapper.store.settings import level_label
from sapper.store.store import Store

_CARDS = {
    "won": N_("{name} cleared {level} in {time}."),
    "lost": N_("{name} hit a mine on {level} after {time}."),
    "playing": N_("{name} left {level} unfinished after {time}."),
}
_OUTCOMES = {
    "won": N_("You won the race!"),
    "lost": N_("You lost the race"),
    "drawn": N_("The race is a draw"),
}
_IN_HISTORY = {
    "won": N_("race won against {rival}"),
    "lost": N_("race lost against {rival}"),
    "drawn": N_("race drawn against {rival}"),
    "": N_("race against {rival}"),
}
_HELP = {Advantage.HINTS, Advantage.ODDS, Advantage.BOT, Advantage.UNDO, Advantage.PRACTICE}


@dataclass(frozen=True)
class RaceView:
    """The rival's `pace` is the share of the safe cells open at even steps of their `seconds`.

    `outcome` is empty until the game is over.
    """

    kind: str
    rival: str
    seconds: float
    pace: list[float]
    safe_cells: int
    outcome: str
    is_won: bool


@dataclass(frozen=True)
class Card:
    """`is_played` says that the player has finished a game on the link's board."""

    lines: list[str]
    is_played: bool


@dataclass(frozen=True)
class Invitation:
    text: str
    code: str


def race_view(controller: Controller) -> RaceView | None:
    if (rival := rival_of(controller.attachments)) is None:
        return None
    game = controller.game
    outcome = rival.outcome(game.status == "won", game.seconds) if controller.is_over else ""
    return RaceView(
        kind=rival.kind,
        rival=rival_name(rival),
        seconds=rival.seconds,
        pace=list(rival.pace),
        safe_cells=_safe_cells(game),
        outcome=outcome and _(_OUTCOMES[outcome]),
        is_won=outcome == "won",
    )


def outcome_text(rival: Rival, won: bool, seconds: float) -> str:
    return _(_OUTCOMES[rival.outcome(won, seconds)])


def rival_name(rival: Rival) -> str:
    if rival.challenge is None:
        return _("A pace of {time}", time=duration(rival.seconds))
    if rival.kind == "best":
        return _("Your best")
    name = rival.challenge.name or _("A friend")
    return _("{name}, last game", name=name) if rival.kind == "rematch" else name


def card_lines(challenge: Challenge) -> list[str]:
    """The first says who, which level and what time."""
    name, level = challenge.name or _("A friend"), level_label(challenge.board.level.name)
    lines = [_(_CARDS[challenge.status], name=name, level=level, time=duration(challenge.seconds))]
    if challenge.day:
        lines.append(_("This is the daily board of {day}.", day=challenge.day))
    if challenge.had_help:
        lines.append(_("That game had help."))
    return lines


def card_of(store: Store, challenge: Challenge) -> Card:
    lines, own = card_lines(challenge), played_before(store, challenge.board)
    if own:
        lines.append(_("Your own game on this board took {time}.", time=duration(own.seconds)))
    return Card(lines, own is not None)


def introduction(controller: Controller) -> str:
    """The card of the friend who is being raced, if there is one."""
    rival = rival_of(controller.attachments)
    if controller.is_over or not (rival and rival.challenge and rival.kind == "friend"):
        return ""
    return " ".join(card_of(controller.store, rival.challenge).lines)


def lanes(game: Game, rival: Rival) -> list[Meter]:
    """How many of the safe cells each player has open now. Solved 3BV would tell of the mines."""
    own = state_of(game).field.open_count / _safe_cells(game)
    other = 0.0 if game.status == "ready" else rival.share_at(game.seconds)
    return [Meter(_("You"), own), Meter(rival_name(rival), other)]


def _safe_cells(game: Game) -> int:
    return game.level.rows * game.level.cols - game.level.mine_count


def history_note(attachment: bytes | None, status: str, seconds: float) -> str:
    if (rival := rival_in(attachment)) is None:
        return ""
    outcome = rival.outcome(status == "won", seconds) if status in ("won", "lost") else ""
    return _(_IN_HISTORY[outcome], rival=rival_name(rival))


def text_to_send(controller: Controller) -> str:
    """With the player's own name and site. Empty until the game is over."""
    preferences = read_preferences(controller.store)
    sent = invitation(controller, preferences.name)
    return f"{sent.text}\n{link_to(sent.code, preferences.site)}" if sent else ""


def invitation(controller: Controller, name: str) -> Invitation | None:
    """Of a finished game. For a daily board, it is the first attempt that is told and raced."""
    store, ending = controller.store, controller.ending
    if ending is None:
        return None
    replay, advantages = ending.replay, ending.advantages
    attempt, daily = daily_with_board(store, replay.layout), daily_view(controller)
    if attempt and (first := store.game(attempt.game_id or "")) and first.is_over:
        replay, advantages = first.replay or replay, first.advantages
    rival = rival_of(controller.attachments)
    if rival and rival.kind == "friend":
        won = N_("I raced your Minesweeper game, and cleared the board in {time}.")
        lost = N_("I raced your Minesweeper game, and hit a mine after {time}.")
    else:
        won = N_("Minesweeper, {level}: I cleared this board in {time}. Race me!")
        lost = N_("Minesweeper, {level}: I hit a mine after {time}. Can you clear this board?")
    level, time = level_label(replay.layout.level.name), duration(replay.seconds)
    text = daily.share if daily else _(won if replay.won else lost, level=level, time=time)
    return Invitation(text, code_for(store, replay, name, bool(advantages & _HELP)))
