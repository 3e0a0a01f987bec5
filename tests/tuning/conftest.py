import pytest

from deco.checkpoint.model_file import ModelFile


def weights(source):
    return ModelFile.open(source).weights


@pytest.fixture(autouse=True)
def narrow_head(request, monkeypatch):
    """At the full width, the optimizer would take most of the time on a CPU without bf16."""
    if not request.node.get_closest_marker("exhaustive"):
        monkeypatch.setattr("deco.tuning.job._WIDTH", 16)
