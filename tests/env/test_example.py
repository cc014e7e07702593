import re
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "learn_to_play.py"


def test_even_a_short_run_of_the_example_learns():
    command = [sys.executable, EXAMPLE, "--steps", "300", "--games", "150"]
    output = subprocess.check_output(command, text=True)
    rates = {name: float(rate) for name, rate in re.findall(r"(\w+) +wins +([\d.]+)%", output)}
    assert rates["random"] + 15 < rates["learned"] < min(rates["fast"], rates["strong"])
