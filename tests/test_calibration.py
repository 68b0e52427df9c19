import random

import numpy as np
import pytest

from decider_service.calibration import Observation, calibrate, upper_bound
from decider_service.scoring import Scored
from jeva_client import Option, errors
from tests.checkpoints import tiny_checkpoint
from tests.services import ask


def traffic(count, seed, options=6):
    """Of a model that is twice too sure, and whose gate is one too low."""
    rng = np.random.default_rng(seed)
    logits, gates = rng.normal(0, 5, (count, options)), rng.normal(4, 2, count)
    right = (logits + rng.gumbel(size=logits.shape)).argmax(1)
    fits = rng.logistic(size=count) < gates
    return 2 * logits, gates - 1, np.where(fits, right, -1)


def observed(logits, gates, right):
    rows = zip(logits, gates, right, strict=True)
    return [Observation.of(Scored(row, gate), None if at < 0 else at, 1) for row, gate, at in rows]


@pytest.mark.parametrize("options", [6, 700])
def test_the_fit_undoes_a_known_miscalibration(options):
    fitted, check = calibrate(observed(*traffic(2500, 0, options)), None, simulate_nulls=False)
    assert (fitted.temperature, fitted.gate_scale) == pytest.approx((2, 1), abs=0.15)
    assert fitted.gate_shift == pytest.approx(1, abs=0.35)
    assert check.loss_after < check.loss_before


def test_the_bound_is_clopper_pearsons():
    assert upper_bound(0, 59) == pytest.approx(1 - 0.05 ** (1 / 59))
    assert upper_bound(5, 100) == pytest.approx(0.10225, abs=1e-5)
    assert upper_bound(0, 0) == 1


def test_thresholds_keep_their_promise_on_fresh_traffic():
    logits, gates, right = traffic(200_000, 999)
    rates, shares = [], []
    for seed in range(20):
        fitted, _ = calibrate(observed(*traffic(1200, seed)), 0.1, simulate_nulls=False)
        weights = np.exp(logits / fitted.temperature)
        covered = 1 / (1 + np.exp(-gates * fitted.gate_scale - fitted.gate_shift))
        best = covered * weights.max(1) / weights.sum(1)
        answered = (best >= fitted.threshold) & (best > 1 - covered)
        rates.append((logits.argmax(1) != right)[answered].mean())
        shares.append(answered.mean())
    assert sum(rate > 0.1 for rate in rates) <= 2  # each may miss one time in twenty
    assert np.mean(shares) > 0.5


def test_too_few_texts_for_a_promise_is_said_and_not_promised():
    with pytest.raises(errors.InvalidRequestError, match="no threshold can be shown"):
        calibrate(observed(*traffic(60, 0)), 0.01, simulate_nulls=False)


def test_a_calibration_is_a_revision_tied_to_its_model_and_its_options(start, tmp_path):
    rng, names = random.Random(0), ["a", "b", "c"]
    texts = [(f"text {rng.random()}", rng.choice([*names, None])) for _ in range(60)]
    with start() as pair:
        pair.banks.publish("team/bank", names)
        raw = pair.answer(ask("team/bank", allow_null=True))
        done = pair.banks.calibrate("team/bank", texts)
        fitted = done.revision.calibration
        assert (done.revision.number, fitted.fingerprint) == (2, pair.model.fingerprint)

        answer = pair.answer(ask("team/bank", allow_null=True))
        sharpened = np.array(list(raw["probabilities"].values())) ** (1 / fitted.temperature)
        assert list(answer["probabilities"].values()) == pytest.approx(sharpened / sharpened.sum())
        gate = np.log(1 / raw["null_probability"] - 1) * fitted.gate_scale + fitted.gate_shift
        assert answer["null_probability"] == pytest.approx(1 / (1 + np.exp(gate)))
        assert answer["calibration"] == "applied"
        assert pair.answer(ask("team/bank@1", allow_null=True)) == raw | {"bank": "team/bank@1"}

        kept = pair.banks.edit("team/bank", put=[Option("a", metadata={"owner": "x"})])
        assert kept.revision.calibration == fitted
        dropped = pair.banks.edit("team/bank", put=["d"])
        assert dropped.revision.calibration is None
        assert "calibrate again" in dropped.warnings[0]
        with pytest.raises(errors.InvalidRequestError, match="has no option 'z'"):
            pair.banks.calibrate("team/bank", [*texts, ("text", "z")])

    pair = start(tiny_checkpoint(tmp_path / "new", seed=1))
    assert pair.banks.get("team/bank@2").calibration.stale
    stale, plain = (pair.answer(ask(f"team/bank@{n}", allow_null=True)) for n in (2, 1))
    assert stale == plain | {"bank": "team/bank@2", "calibration": "stale"}
