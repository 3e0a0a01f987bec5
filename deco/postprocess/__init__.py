"""What happens to detections after the model: the result object, tiling and drawing."""
