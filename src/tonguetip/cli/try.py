"""`tonguetip try`: a release's web keyboard, for this computer only."""

import argparse
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tonguetip.errors import UserError


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}

    def send_head(self):  # type: ignore[no-untyped-def]
        # Another site can point its own name at this computer, and must not get the model.
        if self.headers.get("Host", "").split(":")[0] not in ("127.0.0.1", "localhost"):
            return self.send_error(403)
        return super().send_head()

    def log_message(self, format: str, *args: object) -> None:
        """A line for each file would bury the address."""


def serve(folder: Path, port: int) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=folder))


def run(args: argparse.Namespace) -> None:
    folder = args.model / "web"
    if not (folder / "index.html").is_file():
        raise UserError(
            f"{args.model} has no web keyboard. Go to the folder that `tonguetip build --out` "
            "made, or name its release with --model."
        )
    try:
        server = serve(folder, args.port)
    except (OSError, OverflowError) as error:
        raise UserError(f"Port {args.port} cannot be used ({error}). Leave out --port.") from error
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"The keyboard is at {address}\nPress Ctrl-C to stop.", flush=True)
    if not args.no_browser:
        webbrowser.open(address)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
