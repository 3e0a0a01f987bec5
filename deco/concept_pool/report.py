"""A pool's hierarchy as one self-contained web page."""

import base64
import io
import logging
from collections.abc import Iterable, Mapping
from html import escape
from pathlib import Path
from typing import Any

from PIL import ImageOps
from tqdm import tqdm

from deco.concept_pool.pool import Pool
from deco.concept_pool.regions import crop_region
from deco.data.images import read_image
from deco.utils.errors import DecoError
from deco.utils.grouping import grouped
from deco.utils.storage import file_digest

logger = logging.getLogger(__name__)

_THUMBNAIL = 72
_STYLE = f"""
body {{ font: 14px system-ui, sans-serif; margin: 2em; color: #222 }}
section {{ display: flex; gap: 1em; padding: .8em 0; border-top: 1px solid #ccc; content-visibility: auto }}
section > .concept {{ background: #e8f0fe; align-self: flex-start }}
.fine {{ display: flex; flex-wrap: wrap; gap: .6em; border-left: 3px solid #8ab4f8; padding-left: 1em }}
.fine:empty {{ display: none }}
.concept {{ flex: none; width: {4 * (_THUMBNAIL + 2)}px; padding: .5em; border-radius: 6px; background: #f4f4f4 }}
.concept p {{ margin: .2em 0; overflow-wrap: anywhere }}
.concept p:first-of-type {{ font-weight: 600 }}
.concept i {{ display: inline-block; width: {_THUMBNAIL}px; height: {_THUMBNAIL}px; margin: 1px; background: #ddd }}
small {{ color: #666 }}
"""

Crop = tuple[str, str, tuple[float, ...]]


def _crops(concept: Mapping[str, Any]) -> list[Crop]:
    return [(crop["photo"], crop["digest"], tuple(crop["box"])) for crop in concept["crops"]]


def _thumbnails(crops: Iterable[Crop]) -> dict[Crop, str]:
    """Return each crop as a Base64 JPEG, unless its image has moved or changed since the pool was built."""
    by_image = grouped((crop[:2], crop) for crop in sorted(set(crops)))
    thumbnails, lost = {}, []
    for (path, digest), same in tqdm(by_image.items(), "Cropping", delay=2, unit="image"):
        if not Path(path).is_file() or not digest.startswith(file_digest(Path(path))):
            lost.append(path)
            continue
        image = read_image(path)
        for crop in same:
            thumbnail = ImageOps.pad(crop_region(image, crop[2]), (_THUMBNAIL, _THUMBNAIL), color="white")
            thumbnail.save(buffer := io.BytesIO(), "JPEG")
            thumbnails[crop] = base64.b64encode(buffer.getvalue()).decode()
    if lost:
        logger.warning(f"{len(lost)} images have moved or changed, such as {lost[0]}; their crops are left grey.")
    return thumbnails


def pool_page(pool: Pool) -> str:
    """Return HTML that shows each coarse concept beside its fine ones, with their nearest crops and texts."""
    if not any(concept["texts"] for concept in pool.concepts):
        raise DecoError("This pool was taken from a bundled model, which keeps no texts or crops to show.")
    thumbnails = _thumbnails(crop for concept in pool.concepts for crop in _crops(concept))
    # A crop is near to many concepts, so it is embedded once, as a style.
    styles = {crop: f"c{number}" for number, crop in enumerate(thumbnails)}
    pictures = "\n".join(
        f".concept .{styles[crop]} {{ background: url(data:image/jpeg;base64,{data}) }}"
        for crop, data in thumbnails.items()
    )

    def card(index: int) -> str:
        concept = pool.concepts[index]
        crops = "".join(
            f'<i class="{styles.get(crop, "")}" title="{escape(Path(crop[0]).name)}"></i>' for crop in _crops(concept)
        )
        texts = "".join(f"<p>{escape(text)}</p>" for text in concept["texts"])
        return f'<div class="concept">{crops}{texts}<small>#{index}, weight {int(concept["weight"])}</small></div>'

    children = grouped((parent, index) for index, parent in enumerate(pool.state["parents"].tolist()))
    coarse = sorted(children[-1], key=lambda index: -pool.concepts[index]["weight"])
    sections = "\n".join(
        f'<section>{card(index)}<div class="fine">{"".join(map(card, children.get(index, [])))}</div></section>'
        for index in coarse
    )
    return (
        f'<!doctype html>\n<meta charset="utf-8">\n<title>Concept pool</title>\n<style>{_STYLE}{pictures}</style>\n'
        f"<h1>Concept pool</h1>\n<p>{len(coarse)} coarse concepts (blue) and {len(pool.concepts) - len(coarse)} fine "
        f"ones, each with the crops nearest to its image centroid and the texts nearest to its text centroid.</p>\n"
        f"{sections}\n"
    )
