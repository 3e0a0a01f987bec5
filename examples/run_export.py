#!/usr/bin/env python
"""Detect with an export, using only NumPy, Pillow, and ONNX Runtime or OpenVINO.

python run_export.py MODEL PHOTO [VOCABULARY.npz]
"""

import json
import os
import sys

import numpy as np
from PIL import Image, ImageOps

# Left alone, both runtimes report their use to their makers.
os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
model, photo_path, *vocabulary = sys.argv[1:]

if model.endswith(".onnx"):
    import onnxruntime

    session = onnxruntime.InferenceSession(model)
    metadata = session.get_modelmeta().custom_metadata_map
else:
    import openvino

    graph = openvino.Core().read_model(model)
    metadata = {key: graph.get_rt_info(key).astype(str) for key in ("classes", "input_size")}
    # Without the hint, some CPUs would compute the boxes and the scores in bf16.
    compiled = openvino.Core().compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})

photo, size = ImageOps.exif_transpose(Image.open(photo_path)).convert("RGB"), json.loads(metadata["input_size"])
if "longest" in size:
    zoom = min(size["shortest"] / min(photo.size), size["longest"] / max(photo.size))
    size = {"width": int(photo.width * zoom + 0.5), "height": int(photo.height * zoom + 0.5)}
inputs = {"image": np.array(photo.resize((size["width"], size["height"]), Image.Resampling.BILINEAR))[None]}

classes = json.loads(metadata["classes"])
if vocabulary:
    inputs |= np.load(vocabulary[0])
    classes = inputs.pop("classes")

boxes, scores, kept = session.run(None, inputs) if model.endswith(".onnx") else compiled(inputs).to_tuple()
for _, label, box in kept:
    corners = boxes[0, box] * np.tile(photo.size, 2)
    print(f"{classes[label]}\t{scores[0, label, box]:.3f}\t" + "\t".join(f"{value:.1f}" for value in corners))
