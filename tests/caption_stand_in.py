"""A local OpenAI-compatible server that says each crop's mean colour."""

import base64
import io
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
from PIL import Image


def completion(content):
    return json.dumps({"choices": [{"message": {"role": "assistant", "content": content}}]})


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        url = body["messages"][0]["content"][0]["image_url"]["url"]
        crop = Image.open(io.BytesIO(base64.b64decode(url.removeprefix("data:image/jpeg;base64,"))))
        with self.server.lock:
            number = len(self.server.requests)
            self.server.requests.append(
                {"path": self.path, "key": self.headers["Authorization"], "size": crop.size} | body
            )
        colour = np.array(crop).mean(axis=(0, 1)).round(-1).tolist()
        status, text = self.server.fault(number) or (200, completion(f" colour {colour}\n"))
        if status:
            self.send_response(status)
            self.end_headers()
            self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def caption_server(fault=lambda number: None):
    """`fault` maps a request's number to the (status, text) to send in place of its caption; status 0 hangs up."""
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.fault, server.requests, server.lock = fault, [], threading.Lock()
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
