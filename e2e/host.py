"""A plain static host on loopback that tests can really stop."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/huddle/"  # as on GitHub Pages


class KnowsFewTypes(SimpleHTTPRequestHandler):
    """Like Moodle, it knows neither .mjs nor .wasm."""

    def guess_type(self, path):
        known = {".html": "text/html", ".css": "text/css", ".js": "application/javascript"}
        return known.get(Path(path).suffix, "application/octet-stream")


class OpenToAllOrigins(SimpleHTTPRequestHandler):
    """Like GitHub Pages."""

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


class Host:
    """`meddle(path)` may return a status code, or other bytes, to send in place of a file."""

    def __init__(self, folder, handler=SimpleHTTPRequestHandler):
        self.folder, self.port, self.served = Path(folder), 0, []
        self.meddle = lambda path: None
        host = self

        class Handler(handler):
            def translate_path(self, path):
                self.directory = str(host.folder)
                inside = path.startswith(SUB_PATH)
                return super().translate_path(path[len(SUB_PATH) - 1 :] if inside else "/absent")

            def do_GET(self):
                host.served.append(self.path)
                del self.headers["If-Modified-Since"]  # the "newer" build may have been made first
                instead = host.meddle(self.path)
                if isinstance(instead, int):
                    self.send_error(instead)
                elif instead is not None:
                    self.send_response(200)
                    self.send_header("Content-Type", "text/html; charset=utf-8")
                    self.end_headers()
                    self.wfile.write(instead)
                else:
                    super().do_GET()

            def log_message(self, *args):
                pass

        self._handler = Handler
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), self._handler)
        self._server.handle_error = lambda *args: None  # a tab that closes mid-download
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
