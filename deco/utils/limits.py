"""The largest inputs that deco accepts. Each is checked before any long work starts; docs/limits.md lists them."""

PIXELS = 250_000_000
# Drawn images are saved as JPEG, which allows no longer side.
SIDE = 65_500

NAMES = 50_000
NAME_LENGTH = 1_000
# Fine-tuning stores one value for each pair of a box and a class.
DATA_SET_CLASSES = 15_000
BOXES_PER_IMAGE = 50_000

JSON_BYTES = 2_000_000_000
TEXT_BYTES = 50_000_000
XML_BYTES = 20_000_000
YAML_BYTES = 2_000_000
NESTING = 50


def check_image_size(width: int, height: int) -> None:
    """Raise a ValueError if an image or a video frame of this size is over the limits."""
    if width * height > PIXELS or max(width, height) > SIDE:
        raise ValueError(f"it has {width:,} x {height:,} pixels, and the limit is {PIXELS:,}, with {SIDE:,} a side")
