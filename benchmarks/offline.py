"""The offline app in Chromium: its first paint, its boot beside a bare Pyodide's, and a tap."""

from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from tests.support.browser import LAUNCH, PHONE, Phone
from tests.support.site import StaticHost
from tools.site import build

SLOW_LINK = {"offline": False, "latency": 50, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 1e5}

# Notes when each worker started, was ready, and answered each tap.
STOPWATCH = """window.taps = []; window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        const born = performance.now();
        this.addEventListener("message", ({ data }) => {
            if (data.stage === "ready") window.ready = performance.now() - born;
            if (this.tap && data.id === this.tap.id) taps.push(performance.now() - this.tap.sent);
        });
    }
    postMessage(message) {
        if (message.request?.includes('"op":"tap"')) this.tap = { id: message.id, sent: performance.now() };
        super.postMessage(message);
    }
}"""
BARE = {
    "bare.html": b'<script>new Worker("bare.js", { type: "module" })</script>',
    "bare.js": b"""import { loadPyodide } from "./python/pyodide.mjs";
        loadPyodide().then(() => postMessage({ stage: "ready" }));""",
}
PAINTED = """() => new Promise((resolve) => new PerformanceObserver((seen) => {
    for (const paint of seen.getEntriesByName("first-contentful-paint")) resolve(paint.startTime);
}).observe({ type: "paint", buffered: true }))"""
# Everything that the page asks for itself, fonts included, whether or not the first paint waited for it.
FETCHED = """() => performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"""


def first_paint(browser: Browser, url: str) -> None:
    paints = []
    for _ in range(5):
        with browser.new_context(**PHONE, service_workers="block") as context:
            page = context.new_page()
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", SLOW_LINK)
            page.goto(url)
            paints.append(page.evaluate(PAINTED))
            page.evaluate("document.fonts.ready")
            fetched = page.evaluate(FETCHED)
    print(
        f"first paint at 1.6 Mbit/s: {median(paints):.0f} ms, after at most {fetched / 1000:.0f} kB gzipped"
    )


def boot_and_taps(browser: Browser, url: str) -> None:
    with browser.new_context(**PHONE, service_workers="block") as context:
        context.add_init_script(STOPWATCH)
        phone = Phone(page := context.new_page())

        def boot(address: str) -> float:
            page.goto("about:blank")
            page.goto(address)
            return page.wait_for_function("window.ready", timeout=90_000).json_value()

        boot(f"{url}?seed=1")
        phone.tap("Heroes III")
        phone.tap("Try it")
        game = page.url
        bare, full = (
            median(times)
            for times in zip(*((boot(f"{url}bare.html"), boot(game)) for _ in range(5)), strict=True)
        )
        print(f"bare Pyodide: {bare:.0f} ms; the engine and a game: {full:.0f} ms; ratio {full / bare:.2f}")

        phone.settle()
        for _ in range(40):
            for label in ("Next", "Roll", "Undo", "Undo"):
                phone.tap(label)
        taps = page.evaluate("taps")
        print(f"a tap: median {median(taps):.0f} ms, p95 {quantiles(taps, n=20)[18]:.0f} ms")


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        browser = playwright.chromium.launch(**LAUNCH)
        with StaticHost(Path(folder), compress=True) as host:
            first_paint(browser, host.url)
        with StaticHost(Path(folder)) as host:
            host.files |= BARE
            boot_and_taps(browser, host.url)
