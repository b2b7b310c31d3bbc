import ast

import numpy as np
import pytest

from distill.errors import DistillError
from distill.export.bundle import bundle

MODEL = '''"""A model."""
import numpy as np
from distill.runtime.tracking import SLOT

PARAMS = {}
MOVE_COUNT = 2
cast = 7  # and the runtime imports this
roll = "the model's own"  # the planner has a function of this name


def heuristic(params, level, state):
    return SLOT * np.pi
'''


def test_a_bundle_stands_alone_and_holds_only_what_is_used():
    source = bundle(MODEL, "distill.runtime.realtime")
    imports = [n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Import | ast.ImportFrom)]
    assert not [node for node in imports if "distill" in ast.unparse(node)]
    assert "def follow_flight" not in source
    assert source.count("def heuristic") == source.count("def moves") == 1


def test_a_name_that_both_use_stays_the_models():
    names = {}
    exec(bundle(MODEL, "distill.runtime.realtime"), names)
    assert names["roll"] == "the model's own"
    assert names["cast"] == 7
    assert names["roll_"](np.ones(1, np.uint64), 1) == 0


def test_an_import_that_does_not_exist_is_named():
    with pytest.raises(DistillError, match=r"distill\.runtime\.magic"):
        bundle("from distill.runtime.magic import x", "distill.runtime.realtime")
