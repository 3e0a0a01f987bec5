"""Scoring detections on OV-COCO and OV-LVIS."""
