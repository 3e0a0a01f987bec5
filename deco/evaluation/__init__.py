"""Scoring detections on OV-COCO, OV-LVIS and users' data sets."""
