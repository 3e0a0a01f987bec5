"""`deco pool build` and `deco pool show`."""

import argparse
from pathlib import Path
from typing import Any

from deco.cli.options import classes_of, count, given, positive, show
from deco.utils.errors import DecoError
from deco.utils.paths import user_path


def add_commands(commands: Any) -> None:
    actions = commands.add_parser("pool", help="build or draw a concept pool (DHCP)").add_subparsers(
        required=True, metavar="ACTION"
    )
    build = actions.add_parser("build", help="make a pool from images; run it again to resume")
    build.add_argument("images", nargs="+", type=user_path, help="images, or folders of them")
    build.add_argument("--output", required=True, type=user_path, metavar="FILE", help="such as pool.safetensors")
    build.add_argument("--classes", action="append", metavar="NAMES", help='names for the pool, as in "cat, cup"')
    build.add_argument("--classes-file", type=user_path, metavar="FILE", help="more names, one on each line")
    build.add_argument("--captions", type=positive, metavar="N", help="how many regions to caption (300)")
    build.add_argument("--delta", type=float, help="the least cosine between a crop and its caption (0.06; CLIP: 0.25)")
    build.add_argument("--coarse", type=positive, metavar="M1", help="the most coarse concepts (1203)")
    build.add_argument("--fine", type=count, metavar="M2", help="the most fine concepts (4800)")
    build.add_argument("--localizer", metavar="MODEL", help="a DETR's hub id or folder (facebook/detr-resnet-50)")
    build.add_argument("--clip", metavar="MODEL", help="an open_clip ViT's hub id or folder (SigLIP 2 B/16)")
    build.add_argument("--captioner", metavar="MODEL", help="an image-to-text model's hub id or folder (SmolVLM-256M)")
    build.add_argument("--caption-server", metavar="URL", help="an OpenAI-compatible server that runs --captioner")
    build.add_argument("--device", help="cpu or cuda (CUDA when present)")
    build.set_defaults(run=_build, examples=None)

    page = actions.add_parser("show", help="draw a pool's hierarchy as a web page")
    page.add_argument("pool", type=user_path, help="a pool file")
    page.add_argument("--output", type=user_path, metavar="FILE", help="the page (the pool's name with .html)")
    page.set_defaults(run=_show)
    for action in (build, page):
        action.add_argument("--overwrite", action="store_true", help="replace the output if it exists")


def _check_output(path: Path, overwrite: bool) -> None:
    if path.is_dir():
        raise DecoError(f"{path} is a folder. Give --output a file name.")
    if path.exists() and not overwrite:
        raise DecoError(f"{path} exists. Choose another --output, or add --overwrite.")


def _build(args: argparse.Namespace) -> None:
    _check_output(args.output, args.overwrite)
    from deco.concept_pool.clustering import Hierarchy
    from deco.concept_pool.from_images import pool_from_images
    from deco.pretrained.captioner import NOUN_PROMPT, Captioner
    from deco.pretrained.text_encoder import TextEncoder
    from deco.vocabulary.names import distinct

    pool = pool_from_images(
        args.images,
        names=distinct(name for entry in classes_of(args) or () for name in entry.names),
        text_encoder=TextEncoder(**given(clip=args.clip)),
        captioner=Captioner(prompt=NOUN_PROMPT, **given(name=args.captioner, url=args.caption_server)),
        hierarchy=Hierarchy(**given(num_coarse=args.coarse, num_fine=args.fine)),
        **given(localizer=args.localizer, device=args.device, num_captions=args.captions, min_similarity=args.delta),
    )
    _check_output(args.output, args.overwrite)  # Another job may have written it in the meantime.
    pool.save(args.output)
    show(f"{len(pool.concepts)} concepts are in {args.output}. `deco pool show` draws them.")


def _show(args: argparse.Namespace) -> None:
    output = args.output or args.pool.with_suffix(".html")
    _check_output(output, args.overwrite)
    from deco.concept_pool.pool import Pool
    from deco.concept_pool.report import pool_page
    from deco.utils.storage import well_formed
    from deco.utils.writing import write_text

    with well_formed(args.pool):
        page = pool_page(Pool.load(args.pool))
    write_text(output, page)
    show(f"The page is at {output.absolute()}")
