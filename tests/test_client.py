import asyncio
import itertools
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import grpc
import pytest
import trustme
from opentelemetry.sdk.trace import TracerProvider

from jeva_client import TLS, AsyncClient, Choice, Client, LocalClient, Noul, Score, errors
from jeva_client.v1 import decider_pb2 as pb
from jeva_client.v1 import decider_pb2_grpc
from tests.services import choice

TEAMS = ("billing", "delivery")
QUESTIONS = {
    "team": Choice(TEAMS, allow_null=True),
    "late": Noul("Is a delivery late?"),
    "anger": Score(["calm", "furious"], values=[0, 10]),
}


def test_the_client_imports_no_torch():
    script = "import sys, jeva_client; print({'torch', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_answers_are_typed_and_an_abstention_is_none(server, client):
    with Client(server) as jeva:
        found, lost = (
            jeva.decide(text, QUESTIONS) for text in ("My delivery is late", "Owls hunt")
        )
        assert jeva.info().fingerprint == found.fingerprint
        with pytest.raises(errors.TokenLimitError):
            jeva.decide("word " * 9000, QUESTIONS)
        with pytest.raises(errors.InvalidRequestError, match="list of labels"):
            jeva.decide("text", {"q": Choice("ab")})
    expected = client.answer(choice("My delivery is late", list(TEAMS)))["probabilities"]
    assert found.choices["team"].probabilities == pytest.approx(expected, abs=1e-4)
    assert (found.choices["team"].choice, lost.choices["team"].choice) == ("delivery", None)
    assert lost.choices["team"].best in TEAMS
    assert found.scores["anger"].value == pytest.approx(10 * found.scores["anger"].score)
    assert 0 < found.nouls["late"].noul < 1


def numbered(numbers):
    return (("text", {"q": Choice([f"{n}"] if n != 3 else [])}) for n in numbers)


def test_bulk_keeps_order_and_reads_only_a_little_ahead(start):
    numbers = itertools.count()
    with Client(start().address) as jeva:
        results = list(itertools.islice(jeva.decide_many(numbered(numbers)), 200))
    assert isinstance(results.pop(3), errors.InvalidRequestError)
    assert [int(one.choices["q"].choice) for one in results] == [0, 1, 2, *range(4, 200)]
    assert next(numbers) < 400


def test_the_async_client_does_it_all(start):
    async def requests():
        for request in numbered([0, 1, 3]):
            yield request

    async def scenario(address):
        async with AsyncClient(address) as jeva:
            await jeva.banks.publish("team/bank", ["a"], message="first")
            asked = {"q": Choice(bank="team/bank")}
            many = await asyncio.gather(*(jeva.decide(f"{n}", asked) for n in range(20)))
            assert {one.choices["q"].bank for one in many} == {"team/bank@1"}
            assert [revision.message async for revision in jeva.banks.list()] == ["first"]
            kinds = [type(one).__name__ async for one in jeva.decide_many(requests())]
            assert kinds == ["Decision", "Decision", "InvalidRequestError"]
            with pytest.raises(errors.NotFoundError):
                await jeva.decide("", {"q": Choice(bank="team/none")})

    asyncio.run(scenario(start().address))


class Gateway(decider_pb2_grpc.DeciderServiceServicer):
    """Stands in front of a decider, as a mesh would: it sees calls, and fails some."""

    def __init__(self, stub, failures=()):
        self.stub, self.failures, self.calls = stub, list(failures), []

    def Decide(self, request, context):
        self.calls.append(dict(context.invocation_metadata()) | {"left": context.time_remaining()})
        if self.failures:
            context.abort(self.failures.pop(0), "from the gateway")
        return self.stub.Decide(request)

    def DecideStream(self, requests, context):
        for count, item in enumerate(requests):
            if count == 7:
                context.abort(grpc.StatusCode.UNAVAILABLE, "going away")
            yield pb.DecideStreamResponse(response=self.stub.Decide(item.request))

    @contextmanager
    def serving(self, credentials=None):
        server = grpc.server(ThreadPoolExecutor(4))
        decider_pb2_grpc.add_DeciderServiceServicer_to_server(self, server)
        bind = server.add_secure_port if credentials else lambda at, _: server.add_insecure_port(at)
        port = bind("127.0.0.1:0", credentials)
        server.start()
        try:
            yield f"127.0.0.1:{port}"
        finally:
            server.stop(None)


@pytest.mark.parametrize("kind", ["sync", "async"])
@pytest.mark.parametrize(
    ("failures", "calls", "error"),
    [
        (["UNAVAILABLE"] * 2, 3, None),
        (["UNAVAILABLE"] * 3, 3, errors.UnavailableError),
        (["RESOURCE_EXHAUSTED"], 1, errors.InvalidRequestError),
        (["UNAUTHENTICATED"], 1, errors.AuthenticationError),
        (["DEADLINE_EXCEEDED"], 1, errors.DeadlineExceededError),
        (["INTERNAL"], 1, errors.JevaError),
    ],
)
def test_only_what_may_pass_is_retried(client, kind, failures, calls, error):
    gateway, raised = Gateway(client.stub, [grpc.StatusCode[name] for name in failures]), None
    with gateway.serving() as address:
        try:
            if kind == "sync":
                Client(address, retries=2).decide("", QUESTIONS)
            else:
                asyncio.run(AsyncClient(address, retries=2).decide("", QUESTIONS))
        except errors.JevaError as caught:
            raised = type(caught)
    assert (len(gateway.calls), raised) == (calls, error)


def test_a_broken_stream_is_picked_up_where_it_broke(start):
    with Gateway(start().stub).serving() as address, Client(address) as jeva:
        results = jeva.decide_many(numbered(range(4, 30)))
        assert [int(one.choices["q"].choice) for one in results] == list(range(4, 30))


def test_a_call_carries_its_token_trace_and_deadline_over_mutual_tls(client, tmp_path):
    authority = trustme.CA()
    own = authority.issue_cert("127.0.0.1")
    pems = (authority.cert_pem, own.cert_chain_pems[0], own.private_key_pem)
    files = dict(zip(("ca_file", "cert_file", "key_file"), pems, strict=True))
    for name, pem in files.items():
        pem.write_to_path(tmp_path / name)
    ca, cert, key = (pem.bytes() for pem in pems)
    gateway, tracer = Gateway(client.stub), TracerProvider().get_tracer("test")
    with gateway.serving(grpc.ssl_server_credentials([(key, cert)], ca, True)) as address:
        tls = TLS(**{name: tmp_path / name for name in files})
        with tracer.start_as_current_span("caller") as span:
            Client(address, token=lambda: "secret\n", tls=tls).decide("", QUESTIONS)
        with pytest.raises(errors.UnavailableError):
            Client(address, tls=True, retries=0).decide("", QUESTIONS)
    [call] = gateway.calls
    assert call["authorization"] == "Bearer secret"
    assert f"{span.get_span_context().trace_id:032x}" in call["traceparent"]
    assert call["left"] < 65


def test_local_services_start_and_stop_with_their_client(tiny):
    with LocalClient(tiny) as jeva:
        assert jeva.decide("text", QUESTIONS).model == "tiny-0"
    with pytest.raises(errors.UnavailableError):
        Client(jeva.target, retries=0).info()
    with pytest.raises(errors.SetupError, match="no model folder"):
        LocalClient("/no/such/model")
