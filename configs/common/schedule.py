"""The optimizer, the hooks and the run's settings."""

from detectron2.config import LazyCall as L
from detectron2.solver import WarmupParamScheduler
from fvcore.common.param_scheduler import CosineParamScheduler

from deco.d2.hooks import AlignmentSchedule, PoolUpdate
from deco.training.optimizer import two_stream_adamw

optimizer = L(two_stream_adamw)(semantic_lr=1e-3, predictor_lr=1e-4, scalar_lr=3e-3, weight_decay=0.05)

lr_multiplier = L(WarmupParamScheduler)(
    scheduler=L(CosineParamScheduler)(start_value=1.0, end_value=0.0), warmup_factor=0.01, warmup_length=0.05
)

# Set one to null to switch it off.
hooks = dict(alignment=L(AlignmentSchedule)(start=0.0, end=1.0), pool_update=L(PoolUpdate)())

train = dict(
    output_dir="output/run",
    setting="V-OVD",
    init_checkpoint="",
    pool_file="",  # a pool from `deco pool build` or a bundled model's name; by default training builds a pool
    backbone_weights="",  # a timm model's hub id or folder, for a localizer that trains
    max_iter=600,
    epochs=None,  # read when max_iter is None
    photos_per_pass=32,  # a rank with more images in a step accumulates gradients
    precision="fp32",  # the localizer's: auto, bf16, fp16 or fp32
    ema_decay=0.0,
    clip_norm=0.1,  # for each stream by itself
    seed=0,
    device=None,  # CUDA when present
    log_period=50,
    eval_period=0,  # with 0, the model is scored only at the end
    picture_period=250,
    checkpoint_period=250,
    checkpoints_kept=2,
    threshold=0.3,  # stored in the model file as its default
)
