"""What depends on how a process starts: with numba, without it, or with nowhere to cache."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from games.kriskros.computer import compiled

ROOT = Path(__file__).parents[2]
PLAY = """
from games.kriskros.box import standard_equipment
from games.kriskros.computer import *
from games.kriskros.lexicon import builtin
sight = puzzle("e", standard_equipment(), builtin())  # a seed that finds one soon
print(ascii([sight.board, sight.rack, best_moves(sight, builtin(), 5, lambda: False)]))
print(ascii(best_turn(sight, builtin(), lambda: False)))
for level in Level.EASY, Level.MEDIUM, Level.HARD:
    print(ascii(choose(sight, level, builtin(), "seed", lambda: False)))
"""

needs_numba = pytest.mark.skipif(not compiled(), reason="needs numba")


def output_of(source, **environment):
    return subprocess.run(
        [sys.executable, "-c", source],
        cwd=ROOT,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout


def test_importing_the_types_loads_no_numba():
    source = "import sys, games.kriskros.computer; print({'numba', 'numpy'} & set(sys.modules))"
    assert output_of(source) == "set()\n"


def test_the_switch_forces_plain_python():
    source = "from games.kriskros.computer import compiled; print(compiled())"
    assert output_of(source, GAMENIGHT_NO_NUMBA="1") == "False\n"


def test_without_numba_and_numpy_another_process_plays_the_same(capsys):
    exec(PLAY, {})
    without = "import sys; sys.modules.update(numba=None, numpy=None)"
    assert output_of(without + PLAY, PYTHONHASHSEED="1") == capsys.readouterr().out


@needs_numba
def test_warming_up_leaves_nothing_to_compile_and_a_new_process_loads_it_from_the_cache():
    source = """
import gc, msgspec, numba
from games.kriskros.box import standard_equipment
from games.kriskros.computer import *
from games.kriskros.lexicon import builtin
warm_up(builtin(), standard_equipment())
kernels = [each for each in gc.get_objects() if type(each) is numba.core.registry.CPUDispatcher]
warm = [len(each.signatures) for each in kernels]
sight = puzzle("seed", standard_equipment(), builtin())
long_search = msgspec.structs.replace(sight, rack="AEKNOT??")
for level in Level:
    for each in sight, long_search:
        choose(each, level, builtin(), "seed", lambda: False)
best_turn(long_search, builtin(), lambda: False)
compiled_here = any(each.stats.cache_misses for each in kernels)
print(any(warm), warm == [len(each.signatures) for each in kernels], compiled_here)
"""
    loaded = "True True False\n"  # which the first run is not, if it has to fill the cache
    assert output_of(source) == loaded or output_of(source) == loaded


@needs_numba
def test_kernels_compile_where_no_cache_can_be_written():
    source = """
from numba.core import caching
def refuse(self):
    raise PermissionError
caching._CacheLocator.ensure_cache_path = refuse
from games.kriskros.search.vocabulary import sieve_bit
print(sieve_bit(3), len(sieve_bit.signatures))
"""
    assert output_of(source) == "8 1\n"
