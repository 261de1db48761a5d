"""Time from a touch to its suggestions in the web keyboard, with the CPU slowed four times.

    python benchmarks/web_latency.py RELEASE TEXT_FILE

It needs chromium and the `keyboards` dependency group. A time runs from the event of the lifted
finger until the suggestions are in the page and laid out. The browser's next paint is left out.
"""

import argparse
import shutil
import statistics
import threading
import time
import unicodedata
from importlib import import_module
from pathlib import Path

from playwright.sync_api import sync_playwright

STOPWATCH = """
window.times = [];
let lifted;
addEventListener("pointerup", () => { lifted = performance.now(); }, true);
new MutationObserver(() => {
  document.getElementById("bar").lastElementChild.previousElementSibling.getBoundingClientRect();
  if (lifted) times.push(performance.now() - lifted);
  lifted = undefined;
}).observe(document.getElementById("bar"), { subtree: true, childList: true });
"""
PLACES = """
Object.fromEntries([...document.querySelectorAll(".key:is(.text, .accent, .space)")].map((key) => {
  const { x, y, width, height } = key.getBoundingClientRect();
  const sign = key.matches(".space") ? " " : key.textContent.replace("◌", "").toLowerCase();
  return [sign, [x + width / 2, y + height / 2]];
}))
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path)
    parser.add_argument("text", type=Path)
    parser.add_argument("--keys", type=int, default=400)
    args = parser.parse_args()
    text = unicodedata.normalize("NFD", " ".join(args.text.read_text(encoding="utf-8").split()))
    server = import_module("tonguetip.cli.try").serve(args.release / "web", 0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            viewport={"width": 390, "height": 720}, has_touch=True, is_mobile=True
        )
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        started = time.perf_counter()
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        page.wait_for_selector("#bar button:enabled")
        print(f"first suggestions after {time.perf_counter() - started:.1f} s")
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        page.evaluate(STOPWATCH + "0")
        places = page.evaluate(PLACES)
        for sign in [sign for sign in text.lower() if sign in places][: args.keys]:
            page.touchscreen.tap(*places[sign])
            page.wait_for_timeout(60)
        times = page.evaluate("times")
    median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{len(times)} keys: median {median:.1f} ms, 95th percentile {high:.1f} ms")


if __name__ == "__main__":
    main()
