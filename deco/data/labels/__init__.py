"""Users' data sets: COCO JSON, YOLO and Pascal VOC, as labelling tools export them."""
