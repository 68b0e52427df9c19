"""The System One API, through the clients that people have."""

import asyncio
import gzip
import json
import subprocess
import sys
from pathlib import Path
from typing import Literal

import httpx2
import pytest
import typesafe_sdk as sdk
import zstandard
from pydantic import BaseModel, Field
from pydantic_ai import Agent
from pydantic_ai.models.system_one import SystemOneModel
from pydantic_ai.providers.system_one import SystemOneProvider

from decider_service.decider import Decider
from jeva_client import Option, errors
from jeva_client._limits import MAX_MESSAGE_BYTES
from tests.services import ask, choice, jeva, json_lines

TEXT = "My parcel never came"
QUESTIONS = {
    "late": sdk.Noul(instructions="Is a delivery late?"),
    "queue": sdk.Choice(criteria={"shipping": "Parcels", "billing": None}),
    "anger": sdk.Score(instructions="How upset?", criteria=["calm", "annoyed", "furious"]),
}


def sdk_client(url, kind=sdk.TypeSafeClient):
    return kind(base_url=url, api_key="unused", retry=sdk.RetryPolicy(max_retries=0))


@pytest.fixture(scope="module")
def http(endpoints):
    with httpx2.Client(base_url=endpoints.http, trust_env=False, timeout=120) as client:
        yield client


@pytest.fixture(scope="module")
def bank(client):
    options = [
        Option("x1", examples=["Where is my parcel?", "The courier never came"]),
        "billing",
        "sales",
    ]
    return client.banks.publish("http/queues", options).revision.bank


def test_the_sdk_works_sync_and_async(endpoints):
    async def later():
        async with sdk_client(endpoints.http, sdk.AsyncTypeSafeClient) as client:
            return await client.system_one(state={"text": TEXT}, questions=QUESTIONS)

    with sdk_client(endpoints.http) as client:
        response = client.system_one(state={"text": TEXT}, questions=QUESTIONS)
        assert [model.name for model in client.models.list().models] == [
            response.model,
            "jev-latest",
        ]
    assert response.answers["queue"].choice == "shipping"
    assert response.request_id
    assert asyncio.run(later()).answers == response.answers


def test_the_sdk_sends_2048_options_with_zstd(start, monkeypatch):
    opened, real = [], zstandard.open
    monkeypatch.setattr(zstandard, "open", lambda *given: opened.append(1) or real(*given))
    criteria = dict.fromkeys(f"option {n}" for n in range(2048))
    with sdk_client(start().url) as client:
        response = client.system_one(state="text", questions={"q": sdk.Choice(criteria=criteria)})
    assert (list(response.answers["q"].probabilities), opened) == (list(criteria), [1])


@pytest.mark.parametrize(
    ("request_", "kind", "words"),
    [
        (choice("word " * 9000, ["a"]), sdk.TypeSafeBadRequestError, "max_tokens_exceeded"),
        (choice("", ["a", "a"]), sdk.TypeSafeUnprocessableEntityError, "duplicate label"),
        (
            choice("", ["a"]) | {"model": "bank:no/bank"},
            sdk.TypeSafeNotFoundError,
            "there is no bank",
        ),
        (choice("", ["a"]) | {"model": "gpt"}, sdk.TypeSafeNotFoundError, "no model 'gpt'"),
    ],
)
def test_the_sdk_raises_the_right_class(endpoints, request_, kind, words):
    with sdk_client(endpoints.http) as client, pytest.raises(kind) as caught:
        client.system_one(**request_)
    assert words in json.dumps(caught.value.body)
    assert caught.value.request_id


@pytest.mark.parametrize(
    ("fault", "kind", "retry_after"),
    [
        (errors.AuthenticationError("who"), sdk.TypeSafeAuthenticationError, None),
        (errors.PermissionDeniedError("no"), sdk.TypeSafePermissionDeniedError, None),
        (errors.OverloadedError("full"), sdk.TypeSafeRateLimitError, "1"),
        (errors.UnavailableError("away"), sdk.TypeSafeInternalServerError, "1"),
        (KeyError("a secret"), sdk.TypeSafeInternalServerError, None),
    ],
)
def test_the_sdk_reads_each_fault_of_the_decider(endpoints, monkeypatch, fault, kind, retry_after):
    async def fail(*_):
        raise fault

    monkeypatch.setattr(Decider, "decide", fail)
    with sdk_client(endpoints.http) as client, pytest.raises(kind) as caught:
        client.system_one(**choice("", ["a"]))
    assert caught.value.headers.get("retry-after") == retry_after
    assert "secret" not in str(caught.value)


def test_the_sdk_uses_a_whole_bank_and_abstention_unmodified(endpoints, bank):
    asked = {"model": f"bank:{bank}", "questions": {"q": sdk.Choice(criteria={"__none__": None})}}
    with sdk_client(endpoints.http) as client:
        found, lost = (
            client.system_one(state=text, **asked).answers["q"] for text in (TEXT, "Owls hunt")
        )
    assert (found.choice, lost.choice) == ("x1", "__none__")
    assert sum(lost.probabilities.values()) == pytest.approx(1)


class Ticket(BaseModel):
    queue: Literal["x1", "billing", "__none__"] = Field(description="Which queue?")
    urgent: bool = Field(description="Is this urgent?")


@pytest.mark.parametrize(("text", "queue"), [(TEXT, "x1"), ("How do owls hunt?", "__none__")])
def test_pydantic_ai_uses_a_bank_and_abstention_unmodified(endpoints, bank, text, queue):
    provider = SystemOneProvider(base_url=endpoints.http, api_key="unused")
    agent = Agent(SystemOneModel(f"bank:{bank}", provider=provider), output_type=Ticket)
    result = asyncio.run(agent.run(text, model_settings={"temperature": 0.5}))
    assert result.output.queue == queue


def test_grpc_http_and_the_command_line_give_the_same_numbers(http, client, server, bank):
    questions = {name: question.model_dump() for name, question in QUESTIONS.items()}
    body = {"state": {"b": TEXT, "a": [1]}, "questions": questions | ask(bank)["questions"]}
    piped = jeva("decide", "--input", "-", "--server", server, input=json_lines([body])).stdout
    over_http = http.post("/v1/systemone", json=body).json()["answers"]
    assert over_http == client.decide(body)["answers"] == json.loads(piped)["answers"]


GOOD = json.dumps(choice("", ["a"])).encode()
HUGE = b" " * MAX_MESSAGE_BYTES + GOOD


@pytest.mark.parametrize(
    ("content", "headers", "status", "words"),
    [
        (lambda: gzip.compress(GOOD), {"content-encoding": "gzip"}, 200, "answers"),
        (lambda: HUGE, {}, 413, "over the limit"),
        (lambda: iter([HUGE]), {}, 413, "over the limit"),
        (lambda: zstandard.compress(HUGE), {"content-encoding": "zstd"}, 413, "over the limit"),
        (lambda: GOOD, {"content-encoding": "zstd"}, 400, "not valid zstd"),
        (lambda: GOOD, {"content-encoding": "br"}, 415, "zstd or gzip"),
        (lambda: GOOD, {"content-type": "multipart/form-data"}, 415, "images"),
        (lambda: GOOD.replace(b"{", b'{"assets": [1], ', 1), {}, 400, "images"),
        (lambda: GOOD.replace(b"choice", b"box"), {}, 422, "unknown type 'box'"),
        (lambda: GOOD.replace(b'""', b"[" * 65 + b"]" * 65), {}, 422, "nested more than 64"),
        (lambda: b"[" * 100_000, {}, 400, "nested too deeply"),
        (lambda: GOOD.replace(b'""', b"[NaN]"), {}, 422, "state"),
        (lambda: GOOD.replace(b'""', b'"\xff"'), {}, 400, "not UTF-8"),
        (lambda: b"", {}, 400, "not valid JSON"),
    ],
)
def test_bodies(http, content, headers, status, words):
    response = http.post("/v1/systemone", content=content(), headers=headers)
    assert (response.status_code, words in response.text) == (status, True)
    assert response.headers["x-typesafe-request-id"]


def test_banks_can_be_read_and_not_changed(http, bank):
    assert [one["bank"] for one in http.get("/v1/banks?team=http").json()["banks"]] == [bank]
    assert http.get(f"/v1/banks/{bank}@1").json()["option_count"] == 3
    assert http.get(f"/v1/banks/{bank}/revisions").json()["revisions"][0]["number"] == 1
    assert http.get(f"/v1/banks/{bank}/options").json()["options"][0]["label"] == "billing"
    assert http.get(f"/v1/banks/{bank}@9").status_code == 404
    assert http.delete(f"/v1/banks/{bank}").status_code == 405
    assert [http.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 200]


def test_schemathesis_finds_no_fault_and_no_untruth_in_the_document(start, tmp_path):
    pair = start()
    pair.banks.publish("support/queues", [Option("a", metadata={"b": 1})])
    checks = "not_a_server_error,status_code_conformance,content_type_conformance"
    checks += ",response_headers_conformance,response_schema_conformance,negative_data_rejection"
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{pair.url}/openapi.json"]
    settings = ["--checks", checks, "--seed", "0", "--max-examples", "30"]
    phases = ["--phases", "examples,coverage,fuzzing"]
    done = subprocess.run(command + settings + phases, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-6000:]
