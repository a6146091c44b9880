"""A call's parameters, however they were encoded."""

import json
import re
from typing import Any, TypeVar

from aiohttp import BodyPartReader, web

from bot.sandbox.errors import ApiError, Json

T = TypeVar("T")
_INTEGER = re.compile(r"-?[0-9]{1,19}")


class Params(dict[str, Any]):
    """Forms carry only strings, so every reader takes a value both as itself and as text."""

    @property
    def has_upload(self) -> bool:
        return any(isinstance(value, bytes) for value in self.values())

    def text(self, name: str) -> str:
        value = self.get(name)
        if value is None or isinstance(value, bytes):
            return ""
        text = value if isinstance(value, str) else json.dumps(value)
        try:
            text.encode()
        except UnicodeEncodeError:
            raise ApiError(400, "strings must be encoded in UTF-8") from None
        return text

    def integer(self, name: str) -> int | None:
        value = self.get(name)
        if type(value) is int:
            return value
        return int(value) if isinstance(value, str) and _INTEGER.fullmatch(value) else None

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("true", "yes", "1")

    def nested(self, name: str, kind: type[T]) -> T | None:
        value = self.get(name)
        if value is None or value == "":
            return None
        try:
            value = json.loads(value) if isinstance(value, str) else value
        except ValueError:
            value = None
        if not isinstance(value, kind):
            raise ApiError(400, f"can't parse {name} JSON object")
        return value


async def read_params(request: web.Request) -> Params:
    try:
        params = Params(await _read_body(request)) if request.can_read_body else Params()
    except ValueError:
        raise ApiError(400, "can't parse the request body") from None
    except web.HTTPRequestEntityTooLarge:
        raise ApiError(413) from None
    params.update(request.query)
    return params


async def _read_body(request: web.Request) -> Json:
    if request.content_type == "application/json":
        body = json.loads(await request.read())
        if not isinstance(body, dict):
            raise ValueError("not an object")
        return body
    if request.content_type != "multipart/form-data":
        return dict(await request.post())
    # `request.post()` would write every upload to a temporary file.
    fields: Json = {}
    async for part in await request.multipart():
        if isinstance(part, BodyPartReader) and part.name:
            fields[part.name] = bytes(await part.read()) if part.filename else await part.text()
    return fields
