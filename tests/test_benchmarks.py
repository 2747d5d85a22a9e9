import sys
from importlib import import_module

import pytest

from benchmarks.__main__ import QUICK_FORMS


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks need Linux")
@pytest.mark.parametrize("name", QUICK_FORMS)
def test_a_benchmark_finds_all_that_it_uses_of_the_bot(name):
    assert f"python -m benchmarks.{name}" in import_module(f"benchmarks.{name}").__doc__
