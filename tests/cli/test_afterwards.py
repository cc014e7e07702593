"""What the prompt tells of a game that is over."""

from tests.formats.builders import LAYOUT


def test_figures_and_zinis_line_are_one_word_away(cli):
    lines = "figures\n2 0\nf 2 4\n0 2\nfigures\nzini\n\nstop\n"
    before, _, after = cli("play", "--plain", "--board", LAYOUT.code, input=lines).stdout.partition(
        "You lost."
    )
    assert "reviewed when it is over" in before
    assert after.index("Type yes") < after.index("Human ZiNi") < after.index("1 unused flag")
    assert f"Click 2 of {LAYOUT.zini}." in after
    assert f"in {LAYOUT.zini} clicks." in after
