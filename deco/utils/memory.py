"""Returning freed memory to the system."""

import ctypes
import platform
from collections.abc import Hashable
from functools import lru_cache

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


@lru_cache(16)
def trim_heap_for(_size: Hashable) -> None:
    """Release the heap's free pages after a pass at an image size that was not among the last few.

    oneDNN caches a small kernel for each new shape. Those pin the large blocks around them in glibc's heap, which
    would otherwise grow by gigabytes over a folder of images of many sizes.
    """
    if _GLIBC:
        _GLIBC.malloc_trim(0)
