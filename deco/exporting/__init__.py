"""Writing a model as one graph for ONNX Runtime or OpenVINO. `deco.backends.exported` reads it."""
