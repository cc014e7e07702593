"""The browser game in headless Chromium: click to paint, a large flood, and bytes sent."""

import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.common import duration, percentile, print_table
from sapper import Game, Layout
from tests.web.harness import WebCommand, launch_chromium

CLICKS = 250
FLOODS = 5

# From the release of the button to the end of the first frame that shows the cell open. A message
# posted from an animation frame is delivered once that frame has been laid out and painted.
STOPWATCH = """() => addEventListener("mouseup", ({ target, timeStamp }) => {
    self.lap = new Promise((done) => {
        new MutationObserver((_, observer) => {
            observer.disconnect();
            requestAnimationFrame(() => {
                const { port1, port2 } = new MessageChannel();
                port1.onmessage = () => done((performance.now() - timeStamp) / 1000);
                port2.postMessage(null);
            });
        }).observe(target, { attributeFilter: ["data-symbol"] });
    });
}, true)"""


def load(page, url, layout):
    """Show a board, and return a function that clicks a cell and gives the time to its paint."""
    page.goto("about:blank")
    page.goto(f"{url}#board={layout.code}")
    page.locator("#marked", has_text="known board").wait_for()
    page.evaluate(STOPWATCH)
    box = page.locator("[role=gridcell]").first.bounding_box()

    def click(row, col):
        page.mouse.move(
            box["x"] + (col + 0.5) * box["width"], box["y"] + (row + 0.5) * box["width"]
        )
        page.mouse.down()
        page.wait_for_timeout(30 + (row + col) % 17)  # a quick finger, out of step with the frames
        page.mouse.up()
        time.sleep(0.04)  # asking at once would take CPU time from the click that is being timed
        return page.evaluate("self.lap")

    return click


def expert_clicks(page, url):
    laps, seed = [], 0
    while len(laps) < CLICKS:
        game = Game("expert", seed=(seed := seed + 1))
        game.reveal((8, 15))
        click = load(page, url, game.layout)
        laps.append(click(8, 15))
        for cell in sorted(game.position.hidden - set(game.layout.mines)):
            if len(laps) < CLICKS and game.reveal(cell):
                laps.append(click(*cell))
    return laps


def floods(page, url):
    layout = Layout.from_mines([(99, 99)], 100, 100)
    return [load(page, url, layout)(0, 0) for _ in range(FLOODS)]


def bytes_of_every_screen(page, url):
    """With an empty cache, headers included."""
    sizes = []
    network = page.context.new_cdp_session(page)
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.send("Network.enable")
    page.goto(url)
    page.locator("[role=gridcell]").first.wait_for()
    for link, text in (("Analyse", "Best move"), ("Review", "Finish a"), ("Stats", "No finished")):
        page.get_by_role("link", name=link).click()
        page.get_by_text(text).wait_for()
    network.detach()
    return sum(sizes)


def main():
    with (
        tempfile.TemporaryDirectory() as home,
        WebCommand(Path(home)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        sent = bytes_of_every_screen(page, server.url)
        clicks, flood = expert_clicks(page, server.url), floods(page, server.url)
        print_table(
            [f"browser game (Chromium {browser.version})", "measured"],
            [
                ("click to paint on expert, median", duration(percentile(clicks, 50))),
                ("the same, 95th percentile", duration(percentile(clicks, 95))),
                ("full flood of 100x100, median", duration(percentile(flood, 50))),
                ("transferred for all four screens", f"{sent / 1000:.0f} kB"),
            ],
        )
        browser.close()


if __name__ == "__main__":
    main()
