import re

import pytest
from authors.samples import MODEL, RULES

from distill.model.constants import fit_constants, with_constants
from distill.workspace import journal, rulebook


def test_a_sound_rulebook_has_no_faults():
    assert rulebook.faults(RULES, MODEL, step_count=4) == []


def test_helpers_of_seeing_and_drawing_need_no_rule():
    model = MODEL.replace("level.copy()", "copied(level)") + "def copied(level): return +level"
    assert rulebook.faults(RULES, model, step_count=4) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("[steps 1-2] ", "", "names no evidence"),
        ("[steps 1-2]", "[steps 1-9]", "cites step 9, which has not happened"),
        ("[code step]", "", "names no function"),
        ("[code step]", "[code walk]", "names walk, which model.py lacks"),
        ("[code is_blocked]", "[code step]", "no rule names the function is_blocked"),
    ],
)
def test_words_and_code_must_name_each_other(old, new, fault):
    (found,) = rulebook.faults(RULES.replace(old, new), MODEL, step_count=4)
    assert fault in found


def test_a_manual_is_made_by_deleting_level_details():
    rules = RULES.replace("## Assumed\n", "## Assumed\n- In level 2 the key\n  is pink.\n")
    manual = rulebook.manual(rules + "### The last one\n- Go left.\n")
    assert [rule.sentence for rule in rulebook.rules(manual)] == [
        "Actions 1 to 4 walk one cell.",
        "Walls and shut doors block the way.",
        "A key opens the doors of its kind.",
        "Doors can be walked through.",
    ]
    original = iter(re.sub(r"\s", "", rules))
    assert all(letter in original for letter in re.sub(r"\s", "", manual))


def test_a_prior_is_marked_where_refuted_and_the_rest_carries_on():
    prior = rulebook.manual(RULES)
    rules = "## Verified\n- Ice slides. [steps 1]\n## Refuted\n- P2: doors give way. [steps 2]\n"
    assert rulebook.marked_prior(prior, rules).splitlines()[:2] == [
        "P1: Actions 1 to 4 walk one cell.",
        "P2 (REFUTED): Walls and shut doors block the way.",
    ]
    assert [rule.sentence for rule in rulebook.rules(rulebook.manual(rules, prior))] == [
        "Ice slides.",
        "Actions 1 to 4 walk one cell.",
        "A key opens the doors of its kind.",
    ]


def test_integers_that_only_fit_together_are_found_with_their_survivors():
    def error(params):
        return float(not (params[0] == 3 and params[1] in (6, 7)))

    fitted = fit_constants(error, {"a": 0, "b": 0}, ["a=0:9", "b=0:9"], seconds=30)
    assert fitted.changed == {"a": 3, "b": 6}
    assert "b = 6 (as good: 6 to 7)" in fitted.text


def test_real_constants_are_fitted_through_rounding_and_written_back():
    def error(params):
        flight = ((params[0] * t + params[1] * t * t, 1.3 * t + 0.06 * t * t) for t in range(60))
        return sum(abs(round(model) - round(real)) for model, real in flight)

    fitted = fit_constants(error, {"speed": 1.0, "pull": 0.05}, [], seconds=30)
    assert fitted.changed == pytest.approx({"speed": 1.3, "pull": 0.06}, rel=0.02)
    source = 'PARAMS = {"é": -1,  # kept\n    "b": 2}\n'
    assert (
        with_constants(source, {"é": 0.5, "b": 7}) == 'PARAMS = {"é": 0.5,  # kept\n    "b": 7}\n'
    )


def test_a_journal_survives_a_line_cut_short(tmp_path):
    (path := tmp_path / "lines").write_text('{"a": 1}\n{"b"')
    assert journal.entries(path) == [{"a": 1}]
    journal.append(path, {"c": 3})
    assert journal.entries(path) == [{"a": 1}, {"c": 3}]
