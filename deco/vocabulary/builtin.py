"""The class names of COCO (by the COCO Consortium) and of LVIS v1 (by its authors), both CC BY 4.0, in id order."""

from importlib.resources import files

COCO_NAMES, LVIS_NAMES = (
    (files("deco.vocabulary") / name).read_text("utf-8").splitlines() for name in ("coco.txt", "lvis.txt")
)
VOCABULARIES = {"coco": COCO_NAMES, "lvis": LVIS_NAMES}
