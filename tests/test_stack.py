import json
import math
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.nn.utils.rnn import pad_sequence

from jeva_core.model.head import Head
from jeva_core.model.spec import HeadSpec
from jeva_core.model.stack import DecisionStack
from tests.checkpoints import WIDTH, head_spec, random_head

CONFORMANCE = json.loads((Path(__file__).parent / "fixtures/conformance.json").read_text())


@pytest.mark.parametrize("together", [False, True], ids=["alone", "in one padded batch"])
@torch.no_grad()
def test_matches_the_float64_reference(together):
    head = Head(HeadSpec(**CONFORMANCE["config"]))
    head.load_state_dict(
        {
            f"{part}.{name}": torch.tensor(value)
            for part, weights in CONFORMANCE["head"].items()
            for name, value in weights.items()
        }
    )
    cases = CONFORMANCE["cases"]
    z = head.request_vectors(torch.tensor([case["pooled_request"] for case in cases]))
    memories = [head.option_memory(torch.tensor(case["pooled_options"])) for case in cases]
    mask = pad_sequence([torch.ones(len(m), dtype=torch.bool) for m in memories], batch_first=True)
    batch = head.core(z, pad_sequence(memories, batch_first=True), mask)
    for at, case in enumerate(cases):
        outcome, row = (batch, at) if together else (head.core(z[at, None], memories[at]), 0)
        size = len(case["q"])
        assert outcome.scores[row, :size].tolist() == pytest.approx(case["scores"], abs=1e-5)
        assert outcome.logits[row].softmax(0)[:size].tolist() == pytest.approx(case["q"], abs=1e-5)
        assert (-outcome.gate[row]).sigmoid().item() == pytest.approx(case["p_null"], abs=1e-5)


def plane():
    return DecisionStack(HeadSpec(hidden_size=2, projection_dim=2, decision_num_heads=1))


@pytest.mark.parametrize("side", [1, -1])
@torch.no_grad()
def test_a_third_option_decides_between_two(side):
    stack = plane()
    stack.blocks[0].gamma.fill_(-math.log(2))
    u = torch.tensor([[0.8, 0.6], [0.8, -0.6], [0.6, 0.8 * side]])
    a, b, _ = stack(torch.tensor([[1.0, 0.0]]), stack.option_memory(u)).scores[0].tolist()
    assert a - b == pytest.approx(0.005590 * side, abs=1e-6)


@given(st.lists(st.floats(0.6, 3), min_size=1, max_size=30))
def test_options_below_the_best_leave_the_gate_alone(angles):
    stack = plane().requires_grad_(False)
    stack.blocks[0].o_proj.weight.zero_()  # so the final scores are fixed
    angle = torch.tensor([0.5, *angles])
    memory = stack.option_memory(torch.stack([angle.cos(), angle.sin()], -1))
    z = torch.tensor([[1.0, 0.0]])
    assert stack(z, memory).gate.item() == pytest.approx(stack(z, memory[:1]).gate.item(), abs=1e-6)


@given(st.integers(1, 40), st.integers(1, 3), st.booleans(), st.integers(0, 999))
def test_order_does_not_matter(count, depth, norms, seed):
    torch.manual_seed(seed)
    spec = head_spec(decision_depth=depth, normalize_state=norms, decision_final_norm=norms)
    head = random_head(spec).requires_grad_(False)
    z = head.request_vectors(torch.randn(2, WIDTH))
    memory, order = head.option_memory(torch.randn(count, WIDTH)), torch.randperm(count)
    plain, shuffled = head.core(z, memory), head.core(z, memory[order])
    torch.testing.assert_close(shuffled.scores, plain.scores[:, order], atol=1e-5, rtol=1e-5)
    torch.testing.assert_close(shuffled.gate, plain.gate, atol=1e-4, rtol=1e-5)


def test_the_papers_head_has_the_papers_size():
    assert sum(p.numel() for p in Head(HeadSpec(hidden_size=2560)).parameters()) == 13_370_117
