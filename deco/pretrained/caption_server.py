"""Captions from an OpenAI-compatible server, such as vLLM."""

import base64
import io
import logging
import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus

from PIL.Image import Image

from deco.utils.errors import DecoError
from deco.utils.extras import needs_extra

with needs_extra("pool"):
    import urllib3

logger = logging.getLogger(__name__)

KEY_VARIABLE = "DECO_CAPTION_API_KEY"
# Waits double from 2 s up to 2 minutes, about 10 minutes in all: long enough for a server to restart.
RETRIES = urllib3.Retry(
    total=10,
    backoff_factor=1,
    status_forcelist=(408, 429, 500, 502, 503, 504),
    allowed_methods=None,
    raise_on_status=False,
)
TIMEOUT = urllib3.Timeout(connect=10, read=300)
_LONGEST_SIDE = 672
_SHORTEST_SECRET = 8
_REFUSED_CROP = (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, HTTPStatus.UNPROCESSABLE_ENTITY)


def _data_url(crop: Image) -> str:
    small = crop.copy()
    small.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    small.save(buffer := io.BytesIO(), "JPEG", quality=90)
    return f"data:image/jpeg;base64,{base64.b64encode(buffer.getvalue()).decode()}"


class CaptionServer:
    """Sends all crops of a batch at once. A crop that the server refuses gets an empty caption."""

    def __init__(self, url: str, model: str, prompt: str, max_tokens: int, connections: int) -> None:
        self.url, self.prompt = f"{url.rstrip('/')}/chat/completions", prompt
        self.request = {"model": model, "max_tokens": max_tokens, "temperature": 0}
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):  # The HTTP library's own error would quote it.
            raise DecoError(f"{KEY_VARIABLE} has a line break or a character that is not ASCII. Set it again.")
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        self._http = urllib3.PoolManager(headers=headers, maxsize=connections, timeout=TIMEOUT)
        # Until the server has answered once, a failed connection is more likely a wrong address than a restart.
        self._retries = RETRIES.new(connect=1)

    def __call__(self, crops: Sequence[Image]) -> list[str]:
        with ThreadPoolExecutor(len(crops)) as threads:
            return list(threads.map(self._caption, crops))

    def _caption(self, crop: Image) -> str:
        content = [{"type": "image_url", "image_url": {"url": _data_url(crop)}}, {"type": "text", "text": self.prompt}]
        body = self.request | {"messages": [{"role": "user", "content": content}]}
        try:
            reply = self._http.request("POST", self.url, json=body, retries=self._retries, redirect=False)
        except urllib3.exceptions.HTTPError as error:
            cause = self._without_key(str(getattr(error, "reason", error)))
            raise DecoError(
                f"The caption server at {self.url} does not answer ({cause}). Start it or correct its address, then "
                "run again; finished captions are kept."
            ) from None
        self._retries = RETRIES
        if reply.status in _REFUSED_CROP:
            logger.warning(f"The caption server refused a crop: {self._quote(reply)}")
            return ""
        try:
            caption = (reply.json()["choices"][0]["message"]["content"] or "").strip()
            # A local server's key may be any word, which must not cut up the captions.
            return self._without_key(caption) if len(self._key) >= _SHORTEST_SECRET else caption
        except (ValueError, LookupError, TypeError, AttributeError):
            advice = {
                HTTPStatus.UNAUTHORIZED: f"Put its key into {KEY_VARIABLE}",
                HTTPStatus.FORBIDDEN: f"Put its key into {KEY_VARIABLE}",
                HTTPStatus.NOT_FOUND: f"Check that the address ends in /v1 and that it serves {self.request['model']}",
                HTTPStatus.TOO_MANY_REQUESTS: "Lower the captioner's batch_size",
            }
            raise DecoError(
                f"The caption server at {self.url} gave no caption: {self._quote(reply)}. "
                f"{advice.get(reply.status, 'Check its log')}, then run again; finished captions are kept."  # type: ignore[call-overload]
            ) from None

    def _quote(self, reply: urllib3.BaseHTTPResponse) -> str:
        return f"status {reply.status}, {self._without_key(reply.data.decode(errors='replace'))[:300]!r}"

    def _without_key(self, text: str) -> str:
        """Remove the key, which some servers repeat. JSON may have put a backslash before any of its characters."""
        return re.sub(r"\\?".join(map(re.escape, self._key)), "<key>", text) if self._key else text
