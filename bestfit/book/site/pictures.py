"""The lessons' pictures as files, so that a page's text need not wait for them."""

import base64
import io

from PIL import Image

from ..pages import inside_the_page
from .publish import digest


class Pictures:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def attributes(self, stored: str, kind: str, width: int | None) -> str:
        """For an `img`. With its height given, the text does not move when it arrives."""
        if kind != "image/png":
            return inside_the_page(stored, kind, width)
        content = base64.b64decode(stored)
        name = f"pictures/{digest(content)}.png"
        self.files[name] = content
        image = Image.open(io.BytesIO(content))
        height = round(image.height * (width or image.width) / image.width)
        return f'height="{height}" src="{name}"'
