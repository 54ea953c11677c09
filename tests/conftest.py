import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import LAUNCH, Phone
from tests.support.server import Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(**LAUNCH)


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as server:
        yield server


@pytest.fixture
def phone(browser, server):
    """The app's home screen at 390 by 844, on a server of its own. A script error fails the test."""
    with Phone.on(browser, server.url) as phone:
        yield phone
