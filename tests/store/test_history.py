import random
from dataclasses import replace

import pytest

from sapper import InvalidArgument
from sapper.play.controller import Controller
from sapper.present.history import history_report, pending_in
from sapper.store import games, summaries
from sapper.store.costs import read_costs
from sapper.store.history import Selection, count_games, game_named, list_games
from sapper.store.schema import ORDERS
from sapper.store.settings import Settings
from tests.play.boards import COIN, SMALL, lose, win

BEST_FIRST = {
    "date": lambda it: -it.played_at,
    "time": lambda it: (it.status != "won", it.seconds),
    "3bv": lambda it: (it.can_resume, it.bbbv or 0),
    "speed": lambda it: (it.status != "won", -(it.bbbv_per_second or 0)),
    "efficiency": lambda it: (it.status != "won", -(it.efficiency or 0)),
}


def review_all(store):
    pending = pending_in(list_games(store, Selection()))
    while pending:
        pending = pending[summaries.summarize_some(store, pending) :]


def test_every_order_and_filter_agrees_with_sorting_in_python(store, watch):
    chance, controller, played = random.Random(1), Controller(store, clock=watch), {}
    for seed in range(30):
        level, mode = chance.choice(["5x5/12", "6x5/15"]), chance.choice(["classic", "fair"])
        controller.start(Settings(level, mode, seed=seed))
        controller.open((0, 0))
        watch.wait(chance.uniform(1, 99))
        controller.save_clock()
        chance.choice([win, lose, id] if mode == "classic" else [win, id])(controller)
        status = controller.game.status if controller.is_over else "unfinished"
        played[controller.game_id] = (level, mode, status)
    assert BEST_FIRST.keys() == ORDERS.keys()
    for order, key in BEST_FIRST.items():
        for wanted in ((None,) * 3, ("5x5/12", None, "won"), (None, "fair", "unfinished")):
            selection = Selection(order=order).narrowed(
                **dict(zip(("level", "mode", "status"), wanted, strict=True))
            )
            found = list_games(store, selection)
            assert list(map(key, found)) == sorted(map(key, found))
            assert {it.id for it in found} == {
                game_id
                for game_id, facts in played.items()
                if all(want in (None, fact) for want, fact in zip(wanted, facts, strict=True))
            }
            assert count_games(store, selection) == len(found) > 0
            pages = (list_games(store, selection, 7, first) for first in range(0, 35, 7))
            assert [entry for page in pages for entry in page] == found


def test_an_unfinished_game_keeps_its_3bv_secret(controller, store):
    controller.open((0, 0))
    (row,) = history_report(store, Selection(), 9).blocks[1].rows
    assert (row.contents[-3:], row.actions[0].do) == (["-"] * 3, "resume")


def test_a_game_is_named_by_enough_of_its_id(controller, store):
    controller.open((0, 0))
    lose(controller)
    model = store.last_game()
    for game_id in ("abcdef01" * 3, "abcdef02" * 3):
        store.write(lambda it, game_id=game_id: games.put(it, replace(model, id=game_id)))
    assert game_named(store, "ABCDEF02").id == "abcdef02" * 3
    for name, problem in (("abcdef", "several games"), ("abcdee", "no saved"), ("*", "no saved")):
        with pytest.raises(InvalidArgument, match=problem):
            game_named(store, name)


def test_a_deleted_game_leaves_nothing_behind(controller, store):
    controller.open((0, 0))
    lose(controller)
    review_all(store)
    controller.delete(controller.game_id)
    controller.open((0, 0))
    controller.play("flag", controller.game.layout.mines[0])
    controller.delete(controller.game_id)
    assert (controller.game.status, controller.can_undo) == ("ready", False)
    for table in ("games", "changes", "summaries"):
        sql = f"SELECT count(*) FROM {table}"
        assert store.read(lambda it, sql=sql: it.execute(sql).fetchone()) == (0,)


def play(store, board, *cells):
    controller = Controller(store, Settings(board=board.with_start((0, 0))))
    for cell in cells:
        controller.open(cell)
    return controller


def test_what_costs_you_games(store):
    for _ in range(5):
        play(store, SMALL, (1, 3)).undo()  # a blunder counts, even if it is taken back
    for _ in range(4):
        play(store, COIN, (0, 2))
    play(store, COIN, (1, 2))
    helped = play(store, SMALL)
    while helped.bot_step():
        pass
    assert len(read_costs(store, Selection()).pending) == 11
    review_all(store)
    costs = read_costs(store, Selection())
    assert (costs.games, costs.wins, costs.wins_without_mistakes) == (11, 2, 7)
    assert (costs.lost_to_mistakes, costs.lost_to_luck) == (5, 4)
    assert [(it.count, it.before, it.lately) for it in costs.missed] == [(5, 5, 0)]
    assert read_costs(store, Selection(level=COIN.level)).lost_to_mistakes == 0


def test_summaries_are_worked_out_again_when_they_are_out_of_date(store):
    play(store, COIN, (0, 2))
    review_all(store)
    assert history_report(store, Selection()).blocks[1].rows[0].contents[2].note == "bad luck"
    store.write(lambda it: it.execute("UPDATE summaries SET version = 0, outcome = 'mistake'"))
    assert len(history_report(store, Selection()).pending) == 1
    review_all(store)
    assert list_games(store, Selection())[0].outcome == "bad-luck"


def test_a_loss_counts_again_when_the_win_that_replaced_it_is_deleted(controller, store):
    controller.open((0, 0))
    lose(controller)
    controller.undo()
    win(controller)
    controller.delete(controller.game_id)
    assert [(it.games, it.wins) for it in store.statistics()] == [(1, 0)]


def test_the_costs_and_the_statistics_count_an_undone_loss_alike(controller, store):
    controller.open((0, 0))
    lose(controller)
    for step, expected in ((Controller.undo, (1, 0)), (win, (1, 1))):
        step(controller)
        while pending := read_costs(store, Selection()).pending:
            summaries.summarize_some(store, pending)
        costs, (statistics,) = read_costs(store, Selection()), store.statistics()
        assert (costs.games, costs.wins) == (statistics.games, statistics.wins) == expected
