"""The MLflow UI of `tonguetip compare`, in headless Chromium."""

import subprocess
import sys

from tonguetip.tracking.runs import Tracker
from tonguetip.workspace import scaffold


def test_it_opens_on_the_figures_with_no_assistant_and_no_other_site(browser, tmp_path):
    scaffold.prepare(tmp_path, "mi", "quick")
    with Tracker(tmp_path).run("ngram best", {}) as run:
        run.metrics({"valid_keys_saved": 41.25})
    main = "from tonguetip.cli.main import main; main()"
    command = [sys.executable, "-c", main, "compare", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            site, page, requests = address.partition("#")[0], browser.new_page(), []
            page.on("request", lambda request: requests.append(request.url))
            policy = page.goto(address).headers["content-security-policy"]
            page.get_by_text("41.25").wait_for()
            assert not page.get_by_text("MLflow Assistant").first.is_visible()
            assert page.request.get(f"{site}ajax-api/3.0/mlflow/assistant/config").status == 404
            assert policy.startswith("default-src 'self'")
            assert all(url.startswith(site) for url in requests)
            page.close()
        finally:
            server.terminate()
