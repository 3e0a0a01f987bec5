concepts:
  _target_: deco.concept_pool.stage.OfflineStage
  captioner: {_target_: deco.pretrained.captioner.Captioner, name: HuggingFaceTB/SmolVLM-256M-Instruct, prompt: 'What is the
      main object in the image? Answer with one or two words.', url: 'http://127.0.0.1:39839/v1'}
  chooser: {_target_: deco.concept_pool.regions.RegionChooser, min_objectness: 0.0, min_side: 4.0, per_photo: 5}
  crop_size: 32
  hierarchy: {_target_: deco.concept_pool.clustering.Hierarchy, num_coarse: 6, num_fine: 10}
  input_size: ${input_size}
  localizer: {_target_: deco.modeling.localizers.detr.DetrLocalizer, frozen: true, network: '${model.localizer.network}'}
  min_similarity: ${model.semantic.pool.min_similarity}
  num_captions: 300
  patch_teacher:
    _target_: deco.concept_pool.patch_teacher.PatchTeacher
    features:
      _target_: deco.modeling.semantic.region_features.RegionFeatures
      size: 32
      tower: {_target_: deco.pretrained.clip.load_image_tower, name: '${name_encoder.clip}'}
  text_encoder: ${name_encoder}
dataloader:
  augmentations:
  - {_target_: detectron2.data.transforms.augmentation_impl.RandomFlip}
  - {_target_: detectron2.data.transforms.augmentation_impl.ResizeShortestEdge, max_size: '${input_size.longest}', short_edge_length: '${input_size.shortest}'}
  batch_size: 2
  cache_frozen: true
  evaluator: {_target_: deco.d2.evaluator.OpenVocabularyEvaluator, dataset: coco_80_val, output_dir: '${train.output_dir}',
    scorer: hotcoco}
  federated_classes: null
  num_workers: 0
  pseudo_boxes: null
  repeat_threshold: 0.0
  train: coco_80_train
hooks:
  alignment: {_target_: deco.d2.hooks.AlignmentSchedule, end: 1.0, start: 0.0}
  pool_update: {_target_: deco.d2.hooks.PoolUpdate}
input_size: {_target_: deco.data.images.InputSize, longest: 96, shortest: 64}
lr_multiplier:
  _target_: detectron2.solver.lr_scheduler.WarmupParamScheduler
  scheduler: {_target_: fvcore.common.param_scheduler.CosineParamScheduler, end_value: 0.0, start_value: 1.0}
  warmup_factor: 0.01
  warmup_length: 0.05
model:
  _target_: deco.modeling.meta_arch.DeCoDETR
  criterion: {_target_: deco.modeling.DetectionCriterion}
  heads:
  - {_target_: deco.modeling.heads.query.QueryHead}
  - _target_: deco.modeling.heads.proposal.ProposalHead
    channels: [16, 16, 16]
    count: 30
    labelled: [person, bicycle, car, motorcycle, airplane, bus, train, truck, boat, traffic light, fire hydrant, stop sign,
      parking meter, bench, bird, cat, dog, horse, sheep, cow, elephant, bear, zebra, giraffe, backpack, umbrella, handbag,
      tie, suitcase, frisbee, skis, snowboard, sports ball, kite, baseball bat, baseball glove, skateboard, surfboard, tennis
        racket, bottle, wine glass, cup, fork, knife, spoon, bowl, banana, apple, sandwich, orange, broccoli, carrot, hot
        dog, pizza, donut, cake, chair, couch, potted plant, bed, dining table, toilet, tv, laptop, mouse, remote, keyboard,
      cell phone, microwave, oven, toaster, sink, refrigerator, book, clock, vase, scissors, teddy bear, hair drier, toothbrush]
    strides: [8, 16, 32]
    width: 8
  localizer:
    _target_: deco.modeling.localizers.detr.DetrLocalizer
    frozen: true
    network: {_target_: deco.pretrained.detr.load_detr, name: networks/detr}
  matcher: {_target_: deco.modeling.HungarianMatcher}
  region_features:
    _target_: deco.modeling.semantic.region_features.RegionFeatures
    size: 32
    tower: {_target_: deco.pretrained.clip.load_image_tower, name: '${name_encoder.clip}'}
  scoring: {_target_: deco.modeling.ScoringConfig}
  selector: {_target_: deco.modeling.DetectionSelector, max_detections: 100, nms_iou: 0.5}
  semantic:
    _target_: deco.modeling.semantic.stream.SemanticStream
    aggregation: {_target_: deco.modeling.semantic.aggregation.HiKnowAggregation, dim: '${..pool.dim}', dropout: 0.3, hidden_dim: 32,
      query_dim: 32, query_noise: 0.3, use_regions: false}
    calibration: [1.8, 5.5]
    criterion: {_target_: deco.modeling.SemanticCriterion, complete_labels: true, min_region_iou: 0.1}
    pool: {_target_: deco.modeling.semantic.pool.ConceptPool, dim: 32, min_similarity: -1.0, momentum: 0.99, temperature: 0.07}
    predictor: {_target_: deco.modeling.semantic.predictor.SemanticPredictor, dim: '${..pool.dim}'}
    region_weight: 0.3
name_encoder: {_target_: deco.pretrained.text_encoder.TextEncoder, clip: networks/clip}
optimizer: {_target_: deco.training.optimizer.two_stream_adamw, predictor_lr: 0.0001, scalar_lr: 0.003, semantic_lr: 0.001,
  weight_decay: 0.05}
proposal_training:
  augmentation:
    _target_: deco.training.augmentation.Augmentation
    blurred: 0.15
    brightness: 0.35
    by_object: true
    colour: 0.6
    contrast: 0.45
    least_side: 10.0
    mosaics: 0.6
    stretch: 0.2
    tint: 0.45
    transposed: 0.25
    upended: 0.15
    zooms: [0.55, 1.3]
  max_iter: 20
  seed: 0
train: {backbone_weights: '', checkpoint_period: 3, checkpoints_kept: 2, clip_norm: 0.1, device: cpu, ema_decay: 0.0, epochs: null,
  eval_period: 0, init_checkpoint: '', log_period: 1, max_iter: 6, output_dir: run, photos_per_pass: 32, picture_period: 250,
  pool_file: '', precision: fp32, seed: 0, setting: V-OVD, threshold: 0.3}
