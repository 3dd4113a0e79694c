"""A matplotlib figure as a cell's output."""

import base64
import io
import warnings
from functools import cache
from html import escape
from typing import Any

from matplotlib import font_manager
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.legend import Legend
from matplotlib.text import Text
from matplotlib.ticker import ScalarFormatter
from PIL import Image

from helpers import colours
from helpers.formatting import number

Bundle = tuple[dict[str, Any], dict[str, Any]]  # an output's data and its metadata


@cache
def fonts() -> list[str]:
    """matplotlib's own font, then any that this computer has for the scripts which it lacks."""
    wanted = ["Noto Sans CJK JP", "Noto Sans Devanagari", "Noto Sans Bengali", "Noto Sans Tamil"]
    wanted += ["Noto Sans Thai", "Microsoft YaHei", "Malgun Gothic", "Nirmala UI"]
    wanted += ["Arial Unicode MS"]
    installed = set(font_manager.get_font_names())
    return ["DejaVu Sans", *(name for name in wanted if name in installed)]


def tidy(figure: Figure) -> None:
    """Suit a light or a dark page, drop each plot's box, and give large numbers separators."""
    backgrounds: list[Any] = [figure, *figure.axes]
    for part in backgrounds:
        if to_rgba(part.get_facecolor()) == to_rgba("white"):
            part.set_facecolor("none")
    for legend in figure.findobj(Legend):
        legend.get_frame().set(facecolor="none")
    for text in figure.findobj(Text):
        if to_rgba(text.get_color()) == to_rgba("black"):
            text.set_color(colours.INK)
    for axes in figure.axes:
        axes.tick_params(colors=colours.INK, which="both")
        axes.spines[:].set_color(colours.INK)
        axes.spines[["top", "right"]].set_visible(False)
        for axis in (axes.xaxis, axes.yaxis):
            is_default = type(axis.get_major_formatter()) is ScalarFormatter
            if is_default and max(map(abs, axis.get_view_interval())) > 2500:  # a year has no comma
                axis.set_major_formatter(lambda value, _: number(value, 12))


def picture(figure: Figure, alt: str, **options: Any) -> Bundle:
    """A figure as a PNG at twice its size, so that it is sharp on a dense screen."""
    full, small = io.BytesIO(), io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "(Glyph .* missing|Matplotlib currently does not supp)")
        figure.savefig(
            full, dpi=2 * figure.dpi, format="png", pil_kwargs={"compress_level": 0}, **options
        )
    image = Image.open(full).convert("RGBA")
    image.quantize(method=Image.Quantize.FASTOCTREE).save(small, "png")
    data = {"image/png": base64.b64encode(small.getvalue()).decode(), "text/plain": alt}
    return data, {"image/png": {"width": image.width // 2, "alt": alt}}


def with_alt(bundle: Bundle) -> Bundle:
    """JupyterLab drops the alt text of a PNG, so a page gets the picture as HTML too."""
    data, metadata = bundle
    about = metadata["image/png"]
    source = f"data:image/png;base64,{data['image/png']}"
    html = f'<img alt="{escape(about["alt"])}" width="{about["width"]}" src="{source}">'
    return data | {"text/html": html}, metadata
