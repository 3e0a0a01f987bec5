"""The error that users can act on, and how programs report it."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

# Control characters, which would steer a terminal, and the stand-ins for bytes of a file name that are not UTF-8.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class DecoError(Exception):
    """A fault in the input or the set-up. The message names the cause and says what to do."""


def printable(text: object) -> str:
    """Return the text with control characters escaped, so that it cannot steer a terminal."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], str(text))


def listing(items: Sequence[object], most: int = 20) -> str:
    """Return the items as indented lines for a message, cut after `most` of them."""
    lines = [f"  {printable(item)}" for item in items[:most]]
    if len(items) > most:
        lines.append(f"  ... and {len(items) - most} more")
    return "\n".join(lines)


def first_line(error: BaseException) -> str:
    """Return the first line of a library's error message, or the error's type if it has none."""
    return (str(error).strip() or type(error).__name__).splitlines()[0]


def cause_of(error: BaseException) -> str:
    """Return an error's cause without its file name, for a message that names the file itself."""
    return getattr(error, "strerror", None) or first_line(error)


@contextmanager
def plain_errors() -> Iterator[None]:
    """End the program with one message and no traceback when the fault is not a bug."""
    try:
        yield
    except (DecoError, OSError) as error:
        sys.exit(f"error: {printable(error)}")
    except KeyboardInterrupt:
        print("interrupted; finished work is kept", file=sys.stderr)
        sys.exit(130)
