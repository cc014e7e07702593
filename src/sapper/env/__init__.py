"""The Gymnasium environment. Importing this module registers `Minesweeper-v0`."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    if error.name != "gymnasium":
        raise
    raise ModuleNotFoundError(
        "sapper.env needs Gymnasium, which comes with the extra 'gym': "
        "run `pip install '.[gym]'` in sapper's folder, or `pip install gymnasium`",
        name=error.name,
    ) from None

from sapper.env.one_hot import OneHot, VectorOneHot
from sapper.env.single import MinesweeperEnv
from sapper.env.vector import MinesweeperVectorEnv

__all__ = ["MinesweeperEnv", "MinesweeperVectorEnv", "OneHot", "VectorOneHot"]

gymnasium.register(
    "Minesweeper-v0",
    entry_point="sapper.env:MinesweeperEnv",
    vector_entry_point="sapper.env:MinesweeperVectorEnv",
)
