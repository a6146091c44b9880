"""Uploaded photos and their file ids."""

import io
import secrets
from dataclasses import dataclass, field

from cachetools import LRUCache
from PIL import Image

from bot.sandbox import limits
from bot.sandbox.errors import ApiError, Json

# Ids in use stay; one-off pictures make way, so that a long run's memory is flat.
_KEPT = 1000


@dataclass(frozen=True, slots=True)
class Photo:
    id: str
    content: bytes = field(repr=False)
    media_type: str
    width: int
    height: int

    def to_json(self) -> Json:
        return {
            "file_id": self.id,
            "file_unique_id": self.id[:16],
            "width": self.width,
            "height": self.height,
            "file_size": len(self.content),
        }


class Photos:
    def __init__(self) -> None:
        self._by_id = LRUCache[str, Photo](_KEPT)

    def upload(self, content: bytes) -> Photo:
        if len(content) > limits.PHOTO_BYTES:
            raise ApiError(400, f"file of size {len(content)} bytes is too big for a photo")
        try:
            image = Image.open(io.BytesIO(content), formats=("JPEG", "PNG", "WEBP"))
        except (OSError, Image.DecompressionBombError):
            raise ApiError(400, "IMAGE_PROCESS_FAILED") from None
        short, long = sorted(image.size)
        if short + long > limits.PHOTO_WIDTH_PLUS_HEIGHT or long > short * limits.PHOTO_RATIO:
            raise ApiError(400, "PHOTO_INVALID_DIMENSIONS")
        photo = Photo(secrets.token_hex(20), content, f"image/{image.format}".lower(), *image.size)
        self._by_id[photo.id] = photo
        return photo

    def find(self, file_id: str) -> Photo:
        if file_id not in self._by_id:
            raise ApiError(400, "wrong file identifier/HTTP URL specified")
        return self._by_id[file_id]

    def forget(self) -> None:
        self._by_id.clear()
