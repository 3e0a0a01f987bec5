"""`deco.detect`, which runs a detector over files, folders and videos, and writes the results to a folder.

`job` runs the detector, `sources` names the results, `writer` writes those of each source, `formats` has the output
formats, and `folder` keeps earlier files safe.
"""
