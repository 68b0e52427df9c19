"""What a client sees of both services, with the default model."""

import random

import grpc
import numpy as np
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)
from hypothesis import given, settings
from hypothesis import strategies as st

from decider_service.answers import answer
from decider_service.option_sets import OptionSet
from decider_service.scoring import Scored
from jeva_client._json import request_from_json
from jeva_client.v1 import decider_pb2 as pb
from jeva_core.questions import Question
from tests.services import choice

TEAMS = {"billing": "Charges and refunds", "delivery": "Late or lost parcels", "password": None}
LEVELS = ["calm", {"level": "annoyed"}, "furious"]


def test_messages_are_routed_and_one_fits_nothing(client):
    texts = ("I was charged twice, please refund me", "My parcel never came", "How do owls hunt?")
    answers = [client.answer(choice(text, TEAMS, allow_null=True)) for text in texts]
    assert [not a["abstained"] and a["choice"] for a in answers] == ["billing", "delivery", False]
    assert answers[2]["choice"] in TEAMS
    assert sum(answers[2]["probabilities"].values()) == pytest.approx(1, abs=1e-12)


def test_each_question_of_a_request_answers_as_it_would_alone(client):
    questions = {
        "late": {
            "type": "noul",
            "instructions": "Is a delivery late?",
            "criteria": {"true": "Yes"},
        },
        "queue": {"type": "choice", "criteria": list(TEAMS)},
        "anger": {"type": "score", "criteria": LEVELS, "values": [0, 10, 100]},
    }
    state = {"text": "Parcel never came", "día": 3}
    answers = client.decide({"state": state, "questions": questions})["answers"]
    for name, field in (("late", "noul"), ("queue", "probabilities"), ("anger", "probabilities")):
        text = '{"día": 3, "text": "Parcel never came"}'
        alone = client.answer({"state": text, "questions": {"q": questions[name]}})
        assert answers[name][field] == pytest.approx(alone[field], abs=1e-4)
    _, one, two = answers["anger"]["probabilities"].values()
    assert answers["anger"]["score"] == pytest.approx(one + 2 * two)
    assert answers["anger"]["value"] == pytest.approx(10 * one + 100 * two)
    assert answers["anger"]["legend"] == {"0": "calm", "1": {"level": "annoyed"}, "2": "furious"}
    assert "abstained" not in answers["queue"]


@settings(max_examples=15)
@given(
    st.lists(st.text(min_size=1, max_size=12).filter(str.strip), min_size=1, unique=True),
    st.randoms(),
)
def test_reordering_gives_identical_numbers(client, labels, rng):
    shuffled = rng.sample(labels, len(labels))
    first, second = (
        client.answer(choice("a text", x, allow_null=True)) for x in (labels, shuffled)
    )
    assert first == second
    assert list(second["probabilities"]) == shuffled


def typed(type, q, p_null=0.5, **settings):
    labels = settings.pop("labels", list("abc")[: len(q)])
    question = Question("q", type, "", labels, labels, **settings)
    scored = Scored(np.log(q), np.log((1 - p_null) / p_null))
    return getattr(answer(question, OptionSet(None, labels), scored, ""), type)


def test_ties_go_by_label_and_top_k_is_best_first():
    tied = typed("choice", [0.2, 0.4, 0.4], labels=["a", "z", "m"], top_k=2)
    assert (tied.choice, list(tied.labels), list(tied.probabilities)) == (
        "m",
        ["m", "z"],
        pytest.approx([0.4, 0.4]),
    )
    assert list(typed("choice", [0.2, 0.4, 0.4], labels=["a", "z", "m"], top_k=1).labels) == ["m"]


def test_abstention_weighs_none_against_the_best_option_and_not_against_a_half():
    assert typed("choice", [0.4, 0.3, 0.3], 0.3, allow_null=True).abstained
    assert not typed("choice", [0.9, 0.05, 0.05], 0.45, allow_null=True).abstained


def test_confidence_follows_the_wire_format():
    assert typed("choice", [0.9, 0.1]).confidence == pytest.approx(0.8)
    assert typed("score", [0.1, 0.7, 0.2]).confidence == pytest.approx(0.55)
    assert typed("choice", [1.0]).confidence == typed("score", [1.0]).confidence == 1


def one_question(state="text", **kind):
    return pb.DecideRequest(state=state, questions=[pb.Question(name="q", **kind)])


def with_labels(*labels, state="text"):
    return one_question(state, choice={"options": [{"label": label} for label in labels]})


BAD_REQUESTS = {
    "no questions": pb.DecideRequest(state="text"),
    "no options": with_labels(),
    "duplicate label 'a'": with_labels("a", "b", "a"),
    "empty label": with_labels("a", " "),
    "unknown type": one_question(),
    "a noul needs instructions": one_question(noul={}),
    "no levels": one_question(score={}),
    "1 values for 2 levels": one_question(score={"levels": ["a", "b"], "values": [1]}),
    "finite": one_question(score={"levels": ["a"], "values": [float("nan")]}),
    "duplicate question name": pb.DecideRequest(questions=[*with_labels("a").questions] * 2),
    "257 questions; the limit is 256": pb.DecideRequest(questions=[{}] * 257),
    "100,001 options; the limit is 100,000": with_labels(*map(str, range(100_001))),
    "tokens; the limit is 8,192. Shorten": with_labels("a", state="word " * 9000),
    "has 9,002 tokens; the limit is 8,192": with_labels("a", "word " * 9000),
    "characters, summed over the questions": with_labels("a", state="x" * 2_000_001),
}


@pytest.mark.parametrize("cause", BAD_REQUESTS)
def test_a_bad_request_names_its_cause(client, cause):
    with pytest.raises(grpc.RpcError) as caught:
        client.stub.Decide(BAD_REQUESTS[cause])
    assert caught.value.code() == grpc.StatusCode.INVALID_ARGUMENT
    assert cause in caught.value.details()
    too_long = "tokens" in cause or "characters" in cause
    error_type = dict(caught.value.trailing_metadata())["jeva-error-type"]
    assert error_type == ("max_tokens_exceeded" if too_long else "api_usage_error")


def test_bytes_that_are_not_utf8_are_an_invalid_argument(client):
    broken = with_labels("a").SerializeToString().replace(b"text", b"te\xff\xfe")
    with pytest.raises(grpc.RpcError) as caught:
        client.channel.unary_unary("/jeva.v1.DeciderService/Decide")(broken)
    assert caught.value.code() == grpc.StatusCode.INVALID_ARGUMENT
    assert "UTF-8" in caught.value.details()


def test_a_stream_keeps_order_and_a_bad_request_fails_alone(client):
    rng = random.Random(0)
    bad = [BAD_REQUESTS["no options"], BAD_REQUESTS["has 9,002 tokens; the limit is 8,192"]]
    good = [with_labels(*map(str, range(n % 7, n + 1)), state="word " * n) for n in range(80)]
    requests = rng.sample(good + bad * 3, 86)
    results = list(client.stub.DecideStream(pb.DecideStreamRequest(request=r) for r in requests))
    for request, result in zip(requests, results, strict=True):
        if request in bad:
            assert result.error.code == grpc.StatusCode.INVALID_ARGUMENT.value[0]
        else:
            alone = client.stub.Decide(request).answers[0].choice.probabilities
            assert result.response.answers[0].choice.probabilities == pytest.approx(alone, abs=1e-4)


def test_info_health_and_reflection(client):
    info = client.stub.GetInfo(pb.GetInfoRequest())
    response = client.stub.Decide(request_from_json(choice("", ["a"])))
    assert (info.model.name, info.model.fingerprint) == (response.model, response.fingerprint)
    assert (info.model.max_request_tokens, info.limits.max_options) == (8192, 100_000)
    health = health_pb2_grpc.HealthStub(client.channel).Check(health_pb2.HealthCheckRequest())
    assert health.status == health.SERVING
    reflected = ProtoReflectionDescriptorDatabase(client.channel)
    assert "jeva.v1.DeciderService" in reflected.get_services()
    assert reflected.FindFileContainingSymbol("jeva.v1.DeciderService").service[0].method
