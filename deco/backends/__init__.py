"""The runtimes that can run a model: PyTorch, ONNX Runtime and OpenVINO."""
