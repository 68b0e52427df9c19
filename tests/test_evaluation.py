import json
from html.parser import HTMLParser

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeva_core.evaluation import statistics
from jeva_core.evaluation.measures import measure
from jeva_core.evaluation.outcomes import Outcome, Reading
from jeva_core.files.labelled import Gold
from jeva_core.questions import Question
from tests.services import choice, jeva, json_lines


@given(st.lists(st.tuples(st.integers(0, 5), st.booleans()), max_size=30))
def test_auroc_is_the_chance_that_a_positive_outranks_a_negative(rows):
    scores, positive = map(np.array, zip(*rows, (2, True), (3, False), strict=True))
    gaps = scores[positive][:, None] - scores[~positive]
    assert statistics.auroc(scores, positive) == pytest.approx(np.mean((np.sign(gaps) + 1) / 2))


def test_detection_allows_one_false_alarm_in_twenty():
    scores = np.array([*range(20), 19.5, 18.5, 17.5, 3])
    assert statistics.detection_at_5(scores, np.arange(24) >= 20) == 0.5


def test_intervals():
    none = statistics.proportion([False] * 100)
    assert (none.low, none.high) == pytest.approx((0, 0.0370), abs=1e-4)
    mean = statistics.bootstrap(np.mean, [0, 1] * 200)
    assert (mean.low, mean.value, mean.high) == pytest.approx((0.451, 0.5, 0.549), abs=0.008)


def outcome(type, labels, gold, *answers):
    question = Question("q", type, "", labels, labels, allow_null=type == "choice")
    readings = [
        Reading([*labels, None][np.argmax(p)], np.array(p), p[-1] if type == "choice" else None)
        for p in answers
    ]
    right = Gold(question, gold, {gold: 1} if gold else {})
    return Outcome(1, "", right, readings[0], readings[1:])


def test_measures_on_answers_worked_out_by_hand():
    outcomes = [
        outcome("choice", ["a", "b"], "a", [0.65, 0.25, 0.1], [0.25, 0.65, 0.1]),
        outcome("choice", ["a"], None, [0.15, 0.85], [0.15, 0.85]),
        outcome("noul", ["false", "true"], "false", [0.35, 0.65, 0]),
        outcome("score", ["0", "1"], "1", [0.15, 0.85, 0]),
        outcome("score", ["0", "1"], "0", [0.55, 0.45, 0]),
    ]
    assert {one.key: one.estimate.value for one in measure(outcomes)} == pytest.approx(
        {
            "accuracy": 0.8,
            "choice_accuracy": 1,
            "noul_accuracy": 0,
            "score_accuracy": 1,
            "calibration_error": (2 * 0.15 + 2 * 0.15 + 0.45) / 5,
            "null_auroc": 1,
            "null_detection_at_5": 1,
            "noul_brier": 0.65**2,
            "score_mae": 0.3,
            "score_rmse": ((0.15**2 + 0.45**2) / 2) ** 0.5,
            "score_correlation": 1,
            "flip_rate": 0.5,
            "all_order_accuracy": 0.5,
            "total_variation": 0.2,
            "accuracy_k1": 1,
            "accuracy_k2": 1,
        }
    )


def labelled(text, label):
    body = choice(text, ["billing", "delivery", "<i>sales"], allow_null=True, top_k=1)
    return body | {"gold": {"q": {"label": label}}}


def test_eval_measures_a_server_and_writes_a_page_that_stands_alone(server, tmp_path):
    rows = [
        labelled("My parcel was never delivered", "delivery"),
        labelled("My bill is wrong", "billing"),
        labelled("How do owls hunt?", None),
        labelled("<script>x</script> my delivery is late", "<i>sales"),
    ]
    (tmp_path / "rows.jsonl").write_text(json_lines(rows))
    arguments = ("eval", tmp_path / "rows.jsonl", "--server", server)
    measures = json.loads(jeva(*arguments, "--json").stdout)["measures"]
    assert (measures["accuracy"]["value"], measures["flip_rate"]["value"]) == (0.75, 0)
    assert measures["total_variation"]["value"] < 1e-5

    assert "75.00%" in jeva(*arguments, "--report", tmp_path / "page.html").stdout
    page, tags, parser = (tmp_path / "page.html").read_text(), [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.extend([tag, *dict(attributes)])
    parser.feed(page)
    assert tags.count("svg") == 3
    assert not {"script", "i", "src", "href"} & set(tags)
    assert "&lt;script&gt;x" in page


def test_eval_stops_at_a_row_that_cannot_be_answered(server, tmp_path):
    (tmp_path / "t.csv").write_text(f"text,label\nfine,a\n{'word ' * 9000},b\n")
    done = jeva("eval", tmp_path / "t.csv", "--server", server)
    assert (done.returncode, done.stdout) == (1, "")
    assert "t.csv: line 3: " in done.stderr
