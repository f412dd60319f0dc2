"""WhiteNoise compresses only collected files, and HAMA serves them from where their packages keep them."""

import gzip
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile


class CompressingWhiteNoise(WhiteNoiseMiddleware):
    @staticmethod
    def serve(static_file: StaticFile, request: HttpRequest) -> HttpResponseBase:
        plain = WhiteNoiseMiddleware.serve(static_file, request)
        if not request.path.endswith((".js", ".css")):
            return plain
        plain["Vary"] = "Accept-Encoding"
        whole_file = plain.status_code == HTTPStatus.OK and plain.file_to_stream
        if not whole_file or "gzip" not in request.headers.get("Accept-Encoding", ""):
            return plain
        with plain.file_to_stream as file:
            body = _compressed(file.name, plain["ETag"])
        headers = {**plain.headers, "Content-Encoding": "gzip", "Content-Length": len(body)}
        return HttpResponse(body, headers=headers)


@lru_cache(64)
def _compressed(path: str, version: str) -> bytes:
    return gzip.compress(Path(path).read_bytes(), compresslevel=6)
