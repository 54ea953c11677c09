"""The offline app, built and served from a sub-path by a plain static server."""

import gzip
import mimetypes
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PREFIX = "/some/where/"


@cache
def _gzipped(data):
    return gzip.compress(data, 6)


class StaticHost:
    def __init__(self, folder, compress=False):
        self.port, self.compress = 0, compress
        self.files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}
        # Clear this to hold Python's files back.
        self.python_flows = threading.Event()
        self.python_flows.set()

    def __enter__(self):
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                name = self.path.partition("?")[0].removeprefix(PREFIX) or "index.html"
                if name not in host.files:
                    return self.send_error(404)
                if name.startswith("python/"):
                    host.python_flows.wait()
                body = _gzipped(host.files[name]) if host.compress else host.files[name]
                self.send_response(200)
                self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
                self.send_header("Content-Length", str(len(body)))
                if host.compress:
                    self.send_header("Content-Encoding", "gzip")
                self.end_headers()
                return self.wfile.write(body)

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.server.handle_error = lambda *_: None  # A page that closes in mid-download is no fault.
        self.port = self.server.server_port
        self.url = f"http://127.0.0.1:{self.port}{PREFIX}"
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.python_flows.set()
        self.server.shutdown()
        self.server.server_close()
