import json
import math
import os
import random
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import torch
import yaml
from hypothesis import given
from hypothesis import strategies as st
from safetensors.torch import load_file

from jeva_client.errors import InvalidRequestError, SetupError
from jeva_core.files.labelled import LabelledText
from jeva_core.model.stack import DecisionStack
from jeva_core.training import learner, loop
from jeva_core.training.data import Decision, TableSource, split
from jeva_core.training.loss import Targets, decision_loss
from jeva_core.training.recipe import Stage, make_recipe
from jeva_core.training.run import Training
from jeva_core.training.schedule import schedule
from jeva_core.training.temperatures import fit_temperatures
from tests.checkpoints import authors_checkpoint, head_spec, load
from tests.services import choice, jeva, json_lines

CPU = torch.device("cpu")
LETTERS = {"first": "abc", "second": "klm", "third": "xyz"}


@pytest.fixture
def table(tmp_path):
    """A label is told by the letters of its texts, which even the tiny model can learn."""
    rng = random.Random(0)
    rows = [f"{''.join(rng.choices(LETTERS[name], k=60))},{name}\n" for name in [*LETTERS] * 40]
    (tmp_path / "table.csv").write_text("text,label\n" + "".join(rows))
    return tmp_path / "table.csv"


def train(file, output, model, report=lambda *_: None, overwrite=False, **stage):
    stage = {"epochs": 20, "batch_size": 16, "head_learning_rate": 0.01} | stage
    recipe = make_recipe(file, {"model": str(model), "validation_share": 0.2}, stage)
    return Training(recipe, file.parent, output, report, "cpu", overwrite=overwrite).run()


def loss_of(type, q, target, gate=0.0, **settings):
    """Beside a wider decision, so that padding is in play."""
    decisions = [Decision(type, "", "", [""] * len(q), target, **settings)]
    targets = Targets.of([*decisions, Decision("choice", "", "", [""] * 9, {})], CPU)
    logits = torch.tensor([q + [0] * (9 - len(q)), [1] * 9]).log()
    return 2 * decision_loss(logits, torch.tensor([gate, 0]), targets).item()


def test_the_loss_is_the_papers():
    ln = math.log
    assert loss_of("choice", [0.8, 0.2], {0: 1}) == pytest.approx(-ln(0.8))
    assert loss_of("choice", [0.8, 0.2], {}, ln(3), allow_null=True) == pytest.approx(-ln(0.25))
    soft = -0.5 * ln(0.8) - 0.5 * ln(0.75) - 0.5 * ln(0.25)
    assert loss_of("choice", [0.8, 0.2], {0: 0.5}, ln(3), allow_null=True) == pytest.approx(soft)
    assert loss_of("noul", [0.3, 0.7], {1: 1}) == pytest.approx(-ln(0.7) + 0.3**2)
    scored = -ln(0.5) + ((0.5 * 1 + 0.3 * 10 - 1) / 10) ** 2 + (0.2**2 + 0.3**2) / 2
    assert loss_of("score", [0.2, 0.5, 0.3], {1: 1}, values=[0, 1, 10]) == pytest.approx(scored)


@given(st.sampled_from([2, 3, 20, 400]), st.integers(0, 99))
def test_a_table_yields_valid_varied_candidate_sets(count, seed):
    labels = [f"label {n}" for n in range(count)]
    rows = [LabelledText(n, f"text {n}", labels[n % count] if n else None) for n in range(64)]
    near = {label: [labels[at - 1]] for at, label in enumerate(labels)}
    source = TableSource(Path(), rows, labels, [""], near)
    decisions = source.decisions(range(64), random.Random(seed))
    right = {row.text: row.label for row in rows}
    for decision in decisions:
        assert 0 < len(decision.texts) == len(set(decision.texts))
        present = right[decision.state] in decision.texts
        assert [decision.texts[at] for at in decision.target] == [right[decision.state]] * present
        assert present or decision.allow_null
    assert 1 < sum(not decision.target for decision in decisions) < 40
    assert len({len(decision.texts) for decision in decisions}) >= min(count, 5)


def test_validation_shares_no_text_with_training_and_takes_no_label_whole():
    rows = [LabelledText(n, f"text {n % 50}", f"label {n % 25}") for n in range(100)]
    kept, held = split(TableSource(Path(), rows, [], [""], {}), 0.8, seed=0)
    assert held.rows
    assert not {row.text for row in kept.rows} & {row.text for row in held.rows}
    assert len({row.label for row in kept.rows}) == 25


def test_a_stage_mixes_its_files_and_replays_earlier_ones():
    sources = {name: TableSource(Path(name), [None] * 100, [], [], {}) for name in "abc"}
    stage = Stage(data={"a": 3, "b": 1}, epochs=2, batch_size=10, replay=0.2)
    names = [source.path.name for source, _ in schedule(stage, sources, ["c"], "seed")]
    assert [names.count(name) for name in "abc"] == [60, 20, 20]


def test_fitting_finds_the_temperatures_that_made_the_labels():
    torch.manual_seed(0)
    scores = torch.rand(4000, 4)
    covered = torch.rand(4000) < ((scores.amax(-1) - 0.7) / 0.2).sigmoid()
    picks = torch.multinomial((scores / 0.3).softmax(-1), 1)[:, 0].tolist()
    decisions = [
        Decision("choice", "", "", "abcd", {pick: 1} if fits else {}, True)
        for pick, fits in zip(picks, covered, strict=True)
    ]
    stack = DecisionStack(head_spec()).requires_grad_(False)
    fit_temperatures(stack, [(scores, Targets.of(decisions, CPU))])
    fitted = [stack.tau_dec().item(), stack.tau_cov().item(), stack.coverage_bias.item()]
    assert fitted == pytest.approx([0.3, 0.2, 0.7], abs=0.03)


@pytest.mark.parametrize("mode", ["head", "lora", "full"])
def test_each_mode_learns_and_its_output_stands_alone(tiny, table, tmp_path, start, mode):
    parent = shutil.copytree(tiny, tmp_path / "parent")
    assert train(table, tmp_path / "out", parent, mode=mode).accuracy > 0.9
    shutil.rmtree(parent)
    before, after = (load(folder).backbone.state_dict() for folder in (tiny, tmp_path / "out"))
    assert all(before[name].equal(after[name]) for name in before) == (mode == "head")
    pair = start(tmp_path / "out")
    assert pair.answer(choice("klm" * 20, list(LETTERS)))["choice"] == "second"
    assert pair.answer(choice("klm" * 20, ["first", "third"], allow_null=True))["abstained"]


def test_the_head_mode_reads_each_text_once(tiny, table, tmp_path, monkeypatch):
    read, pooled = [], type(load(tiny)).pooled

    def counted(self, texts):
        read.extend(texts)
        return pooled(self, texts)

    monkeypatch.setattr(type(load(tiny)), "pooled", counted)
    train(table, tmp_path / "out", tiny)
    assert len(read) == 120 + 3 * 3  # the labels: for hard negatives, training and validation


def test_a_recipe_teaches_a_plain_backbone_all_three_types_in_stages(tiny, table, tmp_path, start):
    questions = {
        "has": {"type": "noul", "instructions": "x?"},
        "much": {"type": "score", "criteria": ["none", "all"]},
    }
    rows = [
        {
            "state": letter * size,
            "questions": questions,
            "gold": {"has": {"label": letter == "x"}, "much": {"label": 0.9 * (letter == "x")}},
        }
        for letter in "xa"
        for size in range(4, 30)
    ]
    (tmp_path / "typed.jsonl").write_text(json_lines(rows))
    stages = [
        {"data": ["table.csv"], "mode": "lora"},
        {"data": {"typed.jsonl": 2}, "mode": "full", "replay": 0.4, "anchor": 0.1},
    ]
    recipe = {"stages": stages, "head": {"pooling": "attention"}, "save_dtype": "float16"}
    (tmp_path / "recipe.yaml").write_text(yaml.safe_dump(recipe))
    train(tmp_path / "recipe.yaml", tmp_path / "out", tiny / "backbone")
    pair = start(tmp_path / "out")
    yes, no = (pair.decide({"state": c * 9, "questions": questions})["answers"] for c in "xa")
    assert yes["has"]["noul"] > 0.8 > 0.2 > no["has"]["noul"]
    assert yes["much"]["score"] > 0.7 > 0.3 > no["much"]["score"]
    assert pair.answer(choice("klm" * 20, list(LETTERS)))["choice"] == "second"


def test_training_starts_from_the_authors_layout(table, tmp_path):
    authors_checkpoint(tmp_path / "parent", dtype="bfloat16")
    train(table, tmp_path / "out", tmp_path / "parent", mode="lora", epochs=0.3)
    assert load(tmp_path / "out").spec.backbone.patches == ("adapter-0", "adapter-1")


def test_an_interrupted_run_resumes_to_the_same_weights(tiny, table, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "_SAVE_EVERY_SECONDS", 0)
    settings, steps = {"mode": "lora", "epochs": 2}, []

    def interrupt(task, done, total, remark):
        if done == 5:
            raise KeyboardInterrupt

    train(table, tmp_path / "whole", tiny, **settings)
    with pytest.raises(KeyboardInterrupt):
        train(table, tmp_path / "cut", tiny, interrupt, **settings)
    with pytest.raises(SetupError, match="unfinished run on other data or settings"):
        train(table, tmp_path / "cut", tiny, mode="head")
    train(table, tmp_path / "cut", tiny, lambda _, done, *__: steps.append(done), **settings)
    assert steps[0] == 6
    for part in ("head.safetensors", "adapter-0/adapter_model.safetensors"):
        torch.testing.assert_close(*(load_file(tmp_path / run / part) for run in ("whole", "cut")))
    assert not (tmp_path / "cut/.training").exists()


def test_a_folder_is_overwritten_only_when_asked_and_keeps_other_files(tiny, table, tmp_path):
    with pytest.raises(SetupError, match="--overwrite"):
        train(table, tmp_path, tiny)
    train(table, tmp_path, tiny, overwrite=True, epochs=1)
    assert table.exists()
    assert load(tmp_path).spec.name == tmp_path.name


def test_a_non_finite_loss_never_reaches_the_weights(tiny, table, tmp_path, monkeypatch):
    factors = iter([1, math.nan] * 12 + [math.nan] * 99)
    monkeypatch.setattr(learner, "decision_loss", lambda *a: decision_loss(*a) * next(factors))
    assert math.isfinite(train(table, tmp_path / "some", tiny, epochs=4).loss)
    with pytest.raises(SetupError, match="not finite for 10 steps"):
        train(table, tmp_path / "all", tiny)


def test_a_row_over_the_token_limit_is_named_before_anything_is_written(tiny, table, tmp_path):
    table.write_text(table.read_text() + "x" * 400 + ",third\n")
    with pytest.raises(InvalidRequestError, match=r"table\.csv: line 122: .*the limit is 300"):
        train(table, tmp_path / "out", tiny)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        ("[", "expected"),
        ("model: x", "needs a list of `stages`"),
        ("stages: [{data: [a.csv], epoch: 2}]", r"stages\.0\.epoch"),
        ("stages: [{data: [a.csv], replay: 0.5}]", "no earlier stage"),
    ],
)
def test_a_bad_recipe_names_the_setting(tmp_path, recipe, cause):
    (tmp_path / "r.yaml").write_text(recipe)
    with pytest.raises(InvalidRequestError, match=cause):
        make_recipe(tmp_path / "r.yaml", {}, {})


def test_two_processes_train_one_model(tiny, table, tmp_path):
    # As torchrun starts them, but meeting through a file: its own store listens on every address.
    script = (
        "import os, torch.distributed as d, jeva_cli.main as m; "
        f"d.init_process_group('gloo', 'file://{tmp_path}/meet', world_size=2, "
        "rank=int(os.environ['RANK'])); m.main()"
    )
    settings = "--device cpu --mode full --epochs 10 --batch-size 16 --head-learning-rate 0.01"
    command = [sys.executable, "-c", script, "train", table, *settings.split(), "--model", tiny]
    shared = os.environ | {
        "WORLD_SIZE": "2",
        "MASTER_ADDR": "127.0.0.1",
        "OMP_NUM_THREADS": "1",
        "GLOO_SOCKET_IFNAME": socket.if_nameindex()[0][1],  # the loopback
    }
    runs = [
        subprocess.Popen(
            [*command, "--output", tmp_path / "out"],
            env=shared | {"RANK": rank, "LOCAL_RANK": rank},
            stdout=subprocess.PIPE,
            text=True,
        )
        for rank in "01"
    ]
    said = [run.communicate(timeout=300)[0].count("Wrote") for run in runs]
    assert ([run.returncode for run in runs], said) == ([0, 0], [1, 0])
    measured = json.loads(jeva("eval", table, "--model", tmp_path / "out", "--json").stdout)
    assert measured["measures"]["accuracy"]["value"] > 0.95
