import random
import time
from concurrent.futures import ThreadPoolExecutor

from sapper import run_bench
from sapper.bench import workers


def wandering_bot(position):
    time.sleep(0.001)  # lets another thread in
    return random.choice(sorted(position.hidden))


def test_a_bot_that_uses_random_repeats_in_threads():
    alone = run_bench("6x6/5", wandering_bot, 40, seed=1, against="random")
    with ThreadPoolExecutor(4) as pool:
        shared = run_bench("6x6/5", wandering_bot, 40, seed=1, executor=pool, against="random")
    assert shared.signature == alone.signature


def test_windows_gets_no_more_workers_than_its_pool_allows(monkeypatch):
    sizes = []

    def pool(size, *_):
        sizes.append(size)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(workers.sys, "platform", "win32")
    with workers.local_workers(128) as started:
        assert sizes == [started.size()] == [61]
