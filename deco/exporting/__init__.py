"""Writing a model as one graph for ONNX Runtime or OpenVINO. `deco.inference.exported` reads it."""
