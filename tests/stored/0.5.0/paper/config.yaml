concepts:
  _target_: deco.concepts.stage.OfflineStage
  captioner: {_target_: deco.pretrained.captioner.Captioner, batch_size: 8, name: llava-hf/llava-1.5-13b-hf, url: 'http://127.0.0.1:38565/v1'}
  chooser: {_target_: deco.concepts.regions.RegionChooser, min_objectness: 0.0, min_side: 4.0, per_photo: 10}
  crop_size: 32
  hierarchy: {_target_: deco.concepts.clustering.Hierarchy, num_coarse: 6, num_fine: 10}
  input_size: ${input_size}
  localizer: null
  min_similarity: ${model.semantic.pool.min_similarity}
  name_encoder: ${name_encoder}
  num_captions: 200000
  patch_teacher: null
dataloader:
  augmentations:
  - {_target_: detectron2.data.transforms.augmentation_impl.RandomFlip}
  - _target_: detectron2.data.transforms.augmentation_impl.RandomApply
    prob: 0.5
    tfm_or_aug:
      _target_: detectron2.data.transforms.augmentation.AugmentationList
      augs:
      - _target_: detectron2.data.transforms.augmentation_impl.ResizeShortestEdge
        max_size: 10000
        sample_style: choice
        short_edge_length: [400, 500, 600]
      - _target_: detectron2.data.transforms.augmentation_impl.RandomCrop
        crop_size: [384, 600]
        crop_type: absolute_range
  - _target_: detectron2.data.transforms.augmentation_impl.ResizeShortestEdge
    max_size: 96
    sample_style: choice
    short_edge_length: [48, 64]
  batch_size: 2
  cache_frozen: true
  evaluator: {_target_: deco.evaluation.evaluator.OpenVocabularyEvaluator, dataset: ov_coco_val, output_dir: '${train.output_dir}',
    scorer: hotcoco}
  federated_classes: null
  num_workers: 0
  pseudo_boxes: {_target_: deco.concepts.pseudo_boxes.PseudoBoxes, min_score: 0.1}
  repeat_threshold: 0.0
  train: ov_coco_train
hooks:
  alignment: {_target_: deco.engine.hooks.AlignmentSchedule, end: 1.0, start: 0.0}
  pool_update: {_target_: deco.engine.hooks.PoolUpdate}
input_size: {_target_: deco.data.photos.InputSize, longest: 96, shortest: 64}
lr_multiplier:
  _target_: detectron2.solver.lr_scheduler.WarmupParamScheduler
  scheduler:
    _target_: fvcore.common.param_scheduler.MultiStepParamScheduler
    milestones: [20]
    num_updates: 24
    values: [1.0, 0.1]
  warmup_factor: 0.01
  warmup_length: 0.01
model:
  _target_: deco.modeling.meta_arch.DeCoDETR
  criterion: {_target_: deco.modeling.DetectionCriterion}
  localizer:
    _target_: deco.modeling.localization.rt_detr.RTDetrLocalizer
    backbone:
      _target_: deco.modeling.localization.backbone.TimmBackbone
      fixed: ['']
      group_norm: false
      name: test_efficientnet
    dim: 16
    feed_forward_dim: 32
    fusion_width: 0.5
    num_denoising: 4
    num_heads: 2
    num_layers: 1
    num_queries: 12
  matcher: {_target_: deco.modeling.HungarianMatcher}
  region_features: null
  selector: {_target_: deco.modeling.DetectionSelector, max_detections: 100, nms_iou: 0.5}
  semantic:
    _target_: deco.modeling.semantic.stream.SemanticStream
    aggregation: {_target_: deco.modeling.semantic.aggregation.HiKnowAggregation, dim: '${..pool.dim}', dropout: 0.1, hidden_dim: 32,
      query_dim: 160, query_noise: 0.0, use_regions: false}
    calibration: [1.0, 0.0]
    criterion: {_target_: deco.modeling.SemanticCriterion, complete_labels: false, min_region_iou: 0.1}
    pool: {_target_: deco.modeling.semantic.pool.ConceptPool, dim: 32, min_similarity: -1.0, momentum: 0.99, temperature: 0.07}
    predictor: {_target_: deco.modeling.semantic.predictor.SemanticPredictor, dim: '${..pool.dim}'}
    region_weight: 0.0
name_encoder: {_target_: deco.pretrained.names.NameEncoder, clip: networks/clip}
optimizer: {_target_: deco.engine.optimizer.two_stream_adamw, backbone_lr: 1.0e-05, localizer_lr: 0.0001, predictor_lr: 1.0e-05,
  scalar_lr: 0.0001, semantic_lr: 0.0002, weight_decay: 0.0001}
proposer:
  backbone_weights: ''
  epochs: 6.0
  localizer:
    _target_: deco.modeling.localization.rt_detr.RTDetrLocalizer
    backbone:
      _target_: deco.modeling.localization.backbone.TimmBackbone
      fixed: ['']
      group_norm: false
      name: test_efficientnet
    box_features: false
    dim: 16
    feed_forward_dim: 32
    fusion_width: 0.5
    num_denoising: 4
    num_heads: 2
    num_layers: 1
    num_queries: 12
  max_iter: 2
  more_augmentations:
  - _target_: detectron2.data.transforms.augmentation_impl.RandomApply
    prob: 0.5
    tfm_or_aug: {_target_: deco.data.augmentations.RandomHue}
  optimizer: {_target_: deco.engine.optimizer.two_stream_adamw, backbone_lr: 1.0e-05, localizer_lr: 0.0001, weight_decay: 0.0001}
  seed: 0
train: {backbone_weights: '', checkpoint_period: 3, checkpoints_kept: 2, clip_norm: 0.1, device: cpu, ema_decay: 0.9999, epochs: 24.0,
  eval_period: 5000, init_checkpoint: '', log_period: 1, max_iter: 6, output_dir: run, photos_per_pass: 8, picture_period: 0,
  pool_file: '', precision: fp32, seed: 0, setting: V-OVD, threshold: 0.3}
