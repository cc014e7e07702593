from sapper import load
from tests.formats import builders
from tests.formats.builders import LAYOUT


def test_rawvf_keeps_the_mouse_path(cli, tmp_path):
    source, target = tmp_path / "game.rmv", tmp_path / "game.rawvf"
    source.write_bytes(builders.rmv(LAYOUT, builders.winning_events(24), size=24))
    result = cli("convert", source, target)
    assert (result.returncode, result.stderr) == (0, "")
    assert load(target) == load(source)
    assert "0.400 mv 2 1 (27 5)\n" in target.read_text()


def test_it_overwrites_only_with_force(cli, tmp_path):
    target = tmp_path / "board.mbf"
    target.write_text("precious")
    refused = cli("convert", LAYOUT.code, target)
    assert (refused.returncode, target.read_text()) == (2, "precious")
    assert "--force" in refused.stderr
    forced = cli("convert", LAYOUT.with_start((0, 0)).code, target, "--force")
    assert (forced.returncode, load(target)) == (0, LAYOUT)
    assert "does not keep the start cell" in forced.stderr
    assert list(tmp_path.iterdir()) == [target]


def test_to_stdout(cli):
    assert cli("convert", LAYOUT.code, "-").stdout == f"{LAYOUT}\n"
