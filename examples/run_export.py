#!/usr/bin/env python
"""Detect with an export, using only NumPy, Pillow, and ONNX Runtime or OpenVINO.

python run_export.py MODEL IMAGE [VOCABULARY.npz]
"""

import json
import os
import sys

import numpy as np
from PIL import Image, ImageOps

# By default, both runtimes send usage reports to their makers.
os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
model, image_path, *vocabulary = sys.argv[1:]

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

image, size = ImageOps.exif_transpose(Image.open(image_path)).convert("RGB"), json.loads(metadata["input_size"])
if "longest" in size:
    zoom = min(size["shortest"] / min(image.size), size["longest"] / max(image.size))
    size = {"width": int(image.width * zoom + 0.5), "height": int(image.height * zoom + 0.5)}
inputs = {"image": np.array(image.resize((size["width"], size["height"]), Image.Resampling.BILINEAR))[None]}

classes = json.loads(metadata["classes"])
if vocabulary:
    inputs |= np.load(vocabulary[0])
    classes = inputs.pop("classes")

boxes, scores, kept = session.run(None, inputs) if model.endswith(".onnx") else compiled(inputs).to_tuple()
for _, label, box in kept:
    corners = boxes[0, box] * np.tile(image.size, 2)
    print(f"{classes[label]}\t{scores[0, label, box]:.3f}\t" + "\t".join(f"{value:.1f}" for value in corners))
