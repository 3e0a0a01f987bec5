"""`deco.detect`: a detector over files, folders and videos, with its results on disk."""
