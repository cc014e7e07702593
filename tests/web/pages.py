"""The page as a player finds their way around it, and a board to play on."""

import time

from sapper import Layout
from tests.web.harness import PATIENCE_MS

# From the start, clues prove (0,3) and (2,3) mines, and the rest follows.
BOARD = Layout.parse("S..*..\n......\n...*..\n......\n.....*")
LINK = f"#board={BOARD.code}"
OPENED = "001.../002.../001.../00112./00001."


class Tab:
    def __init__(self, page):
        self.page = page
        self.grid = page.get_by_role("grid")

    def cell(self, row, col):
        return self.grid.locator("[role=row]").nth(row).locator("[role=gridcell]").nth(col)

    def center(self, row, col):
        box = self.cell(row, col).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("navigation").get_by_role("link", name=name)

    def picture(self):
        """The symbols on the board in view, with / between rows."""
        return self.grid.evaluate(
            "grid => [...grid.children]"
            ".map(row => [...row.children].map(cell => cell.dataset.symbol).join('')).join('/')"
        )

    def shows(self, picture):
        eventually(self.picture, picture)
        return self

    def cells(self, selector):
        """The cells that match, as a set of (row, col)."""
        found = self.grid.locator(selector).evaluate_all(
            "cells => cells.map(cell => cell.ariaLabel.match(/row (\\d+), column (\\d+)/).slice(1))"
        )
        return {(int(row), int(col)) for row, col in found}

    def drop(self, name, data):
        self.page.evaluate(
            """([name, bytes]) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
                document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
            }""",
            [name, list(data)],
        )

    def paste(self, text):
        self.page.evaluate(
            """text => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text", text);
                const paste = new ClipboardEvent("paste", {clipboardData, bubbles: true});
                document.body.dispatchEvent(paste);
            }""",
            text,
        )


def eventually(read, wanted):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while read() != wanted and time.monotonic() < deadline:
        time.sleep(0.02)
    assert (found := read()) == wanted, found
