"""The players' speed on expert, on one core, in games per yardstick."""

from concurrent.futures import ThreadPoolExecutor

from benchmarks.common import duration, print_table, yardstick
from sapper import run_bench

SEED = 3_000_000
GAMES = {"fast": 40_000, "strong": 8000}


def main() -> None:
    unit = yardstick()
    rows = []
    with ThreadPoolExecutor(1) as core:
        for player, games in GAMES.items():
            for rule in ("safe", "opening"):
                rate = run_bench("expert", player, games, SEED, core, first_click=rule)
                speed = rate.games_per_cpu_second
                rows.append([player, rule, f"{speed:,.0f}", f"{speed * unit:,.0f}"])
    per_unit = f"per yardstick ({duration(unit)})"
    print_table(["player", "first click", "games per CPU-second", per_unit], rows)


if __name__ == "__main__":
    main()
