import pytest
from rich.console import Console

from sapper.errors import InvalidArgument
from sapper.present import blocks
from sapper.present.elements import Figure
from sapper.terminal.blocks import Drawing
from sapper.terminal.skin import NATIVE, UNICODE, Skin
from sapper.tui.blocks_screen import BlocksScreen
from sapper.tui.board.text import figure_list
from tests.tui.player import playing

pytestmark = pytest.mark.anyio


class Sample(BlocksScreen):
    def __init__(self):
        self.values, self.done = {"colour": "red", "loud": False, "name": ""}, []
        super().__init__("Sample", self.made())

    def made(self):
        colours = [blocks.Choice(it, it.title(), f"About {it}.") for it in ("red", "blue")]
        fields = [
            blocks.Field("colour", "Colour", self.values["colour"], "buttons", colours),
            blocks.Field("loud", "Loud", self.values["loud"], "switch"),
            blocks.Field("name", "Name", self.values["name"], "text"),
        ]
        rows = [
            blocks.Row([f"[b]row {n}"], [blocks.Action("Open", "open", str(n))]) for n in range(40)
        ]
        burn = blocks.Action("Burn", "burn", question="Really?")
        return [
            blocks.Form(fields),
            blocks.Section("More", [blocks.Text("Inside")], folded=True),
            blocks.Table([blocks.Column("Rows")], rows),
            blocks.Buttons([blocks.Action("Fail", "fail"), burn]),
        ]

    def act(self, action):
        if action.do == "fail":
            raise InvalidArgument("it failed")
        self.done.append(action.do + action.argument)

    def change(self, name, value):
        self.values[name] = value
        self.show(self.made())


async def test_fields_rows_and_buttons_answer_to_keys_and_clicks():
    async with playing() as player:
        player.app.push_screen(screen := Sample())
        await player.sees("About red.")
        await player.click_on("Blue")
        await player.sees("About blue.")
        await player.pilot.press("down", "right", "down", "enter", "q", "j", "enter")
        await player.sees("[qj]")
        assert screen.values == {"colour": "blue", "loud": True, "name": "qj"}
        assert "Inside" not in player.text
        player.type("down", "enter", "down", "down", "enter")
        await player.sees("Inside")
        player.type("end", "enter")
        await player.sees("It failed.")
        await player.sees("[b]row 39")
        await player.pilot.press("right", "enter", "n", "enter", "y")
        await player.until(lambda: screen.done == ["open1", "burn"])


def test_words_with_no_spaces_are_wrapped_whole():
    words = "旗も両クリックも使わない場合の最少クリック数" * 2
    figures = blocks.Figures([Figure("3BV", "12", words)], explained=True)
    table = blocks.Table([blocks.Column("3BV")], [blocks.Row([words])])
    lines = Drawing([figures, table], Console(), 40).lines
    shown = "".join(segment.text for line in lines for segment in line)
    assert shown.replace(" ", "") == f"3BV12{words}3BV{words}"


def test_figures_line_up_after_wide_letters():
    figures = [Figure("タイム", "1"), Figure("3BV", "2")]
    assert figure_list(figures, Skin(NATIVE, UNICODE), True).plain == "タイム  1\n3BV     2"
