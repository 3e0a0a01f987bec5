"""The paper's equation that lives in a hook. tests/modeling/test_equations.py has the others."""

import pytest

from deco.d2.hooks import AlignmentSchedule


def test_eq_27_schedule():
    assert [AlignmentSchedule().value(done) for done in (0, 1 / 3, 0.5, 1)] == pytest.approx([0, 0.25, 0.5, 1])
    assert AlignmentSchedule(start=1, end=0).value(1 / 3) == pytest.approx(0.75)
