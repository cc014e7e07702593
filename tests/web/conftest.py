import threading

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from sapper.web import launcher
from sapper.web.app import create_app
from sapper.web.guards import Access
from tests.web.harness import launch_chromium
from tests.web.pages import PATIENCE_MS, Tab


@pytest.fixture
def serve(sapper_home):
    """Start a server in this process, on loopback, and return its address."""
    running = []

    def start(access=None):
        listener = launcher.listen("127.0.0.1", 0)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        server = launcher.server_for(create_app(access or Access()))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        running.append((server, thread))
        return url

    yield start
    for server, thread in running:
        server.should_exit = True
        thread.join()


@pytest.fixture
def url(serve):
    return serve()


@pytest.fixture
def client(url):
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture
def turn(client):
    """Send actions as the page does, and return the answer."""

    def send(*actions, tab="tab", **fields):
        response = client.post("/api/play", json={"tab": tab, "actions": actions, **fields})
        assert response.status_code == 200, response.text
        return response.json()

    return send


# Not for the whole session: Playwright keeps an event loop running, which other tests trip over.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, url):
    """Open the page. A script error, a breach of the policy or a foreign request fails the test."""
    contexts, faults = [], []

    def open_tab(fragment="", phone=False, at=url, **options):
        size = {"width": 390, "height": 780} if phone else {"width": 1280, "height": 760}
        context = browser.new_context(viewport=size, is_mobile=phone, has_touch=phone, **options)
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        page = context.new_page()
        origin = at.partition("?")[0]
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(origin) or faults.append(sent.url))
        page.goto(at + fragment)
        return Tab(page)

    yield open_tab
    for context in contexts:
        context.close()
    assert not faults
