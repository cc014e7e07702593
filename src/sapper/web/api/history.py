"""History and Progress. Their `query` is the rest of the page's address."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypeAlias

from sapper.formats.writing import WRITERS
from sapper.present.blocks import Action, Block
from sapper.present.filters import Report, page_in, selection_in
from sapper.present.history import history_report
from sapper.present.progress import progress_report
from sapper.present.transfer import claim_offers, nameless_in
from sapper.store.players import claim, players_of
from sapper.store.summaries import BATCH_GAMES, Summarized, keep, next_batch, summarize_batch
from sapper.typed import MaxLength
from sapper.web.api.jobs import Job
from sapper.web.api.tabs import Tab
from sapper.web.api.validation import FileName, Word

Query: TypeAlias = Annotated[str, MaxLength(3000)]


@dataclass(frozen=True)
class ReportAnswer:
    """`pending` has the next games to send to `summarize`."""

    blocks: Sequence[Block]
    pending: Sequence[str]
    notices: list[str]


def page(tab: Tab, query: Query = "") -> ReportAnswer:
    report = history_report(tab.store, selection_in(query), page_in(query), formats=list(WRITERS))
    return _answer(tab, report)


def progress(tab: Tab, query: Query = "") -> ReportAnswer:
    return _answer(tab, progress_report(tab.store, selection_in(query)))


def summarize(tab: Tab, ids: Annotated[list[Word], MaxLength(BATCH_GAMES)]) -> Job[bool]:
    """Review some of these games. The answer says whether asking again can bring more."""

    def store_them(done: list[Summarized]) -> bool:
        return bool(done) and keep(tab.store, done)

    return Job("summaries", partial(summarize_batch, next_batch(tab.store, ids)), store_them)


def delete(tab: Tab, game: Word) -> None:
    tab.controller.delete(game)


def offer_claims(tab: Tab) -> list[Action]:
    """For the players of the tab's last import."""
    unclaimed = [name for name, is_me in players_of(tab.store).items() if not is_me]
    return claim_offers(tab.upload.tally, unclaimed) if tab.upload else []


def claim_player(tab: Tab, key: FileName, is_me: bool) -> None:
    """With no key, it is for the nameless replays of the tab's last import."""
    nameless = nameless_in(tab.upload.tally) if tab.upload else []
    claim(tab.store, [key] if key else nameless, is_me)


def _answer(tab: Tab, report: Report) -> ReportAnswer:
    return ReportAnswer(report.blocks, report.pending[:BATCH_GAMES], tab.store.take_warnings())
