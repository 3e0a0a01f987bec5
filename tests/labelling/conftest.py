import pytest

from deco import Detector


@pytest.fixture(scope="package")
def detector(tuned):
    """A tiny model that finds the boxes and balls of `user_data.scene`."""
    return Detector(tuned[1].model)
