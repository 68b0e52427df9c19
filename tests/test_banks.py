"""Revisions, and deciding with them."""

import json
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from encoder_service.lookalikes import lookalikes
from jeva_client import Option, errors
from jeva_client._names import BankName
from jeva_client.v1 import bank_pb2 as pb
from jeva_client.v1.bank_pb2_grpc import BankServiceStub
from jeva_core import bank_options
from option_store.content import StoredOption, pack_chunks, unpack_chunk
from tests.checkpoints import tiny_checkpoint
from tests.services import ask, choice, until

BANK = "team/queues"
MANY = [f"option {n}" for n in range(1500)]


def labels(pair, bank=BANK):
    return [option.label for option in pair.banks.options(bank)]


def test_a_bank_answers_as_its_options_do_inline_and_names_its_revision(start):
    pair = start()
    options = [Option(label, "about " + label, metadata={"n": 1}) for label in MANY[:30]]
    revision = pair.banks.publish(BANK, options, author="ci", message="first").revision
    assert (revision.name, revision.author, revision.message) == (BANK + "@1", "ci", "first")

    inline = {option.label: option.description for option in options}
    expected = pair.answer(choice("text", inline, allow_null=True, top_k=10))
    response = pair.decide(ask(BANK, allow_null=True))
    answer = response["answers"]["q"]
    assert list(answer["probabilities"]) == list(expected["probabilities"])
    for field in ("probabilities", "null_probability", "choice"):
        assert answer[field] == pytest.approx(expected[field], abs=1e-5)
    assert (answer["bank"], answer["metadata"][answer["choice"]]) == (BANK + "@1", {"n": 1})
    assert (response["usage"]["encoded_options"], response["usage"]["cached_options"]) == (0, 30)

    some = {label: inline[label] for label in MANY[3:7]}
    subset = pair.answer(ask(BANK, subset=list(some)))["probabilities"]
    assert subset == pytest.approx(pair.answer(choice("text", some))["probabilities"], abs=1e-5)
    assert pair.send(ask(BANK, subset=["other"])).details() == f"{BANK}@1 has no option 'other'"


def test_only_what_changed_is_encoded_and_earlier_revisions_stand(start):
    pair, steps = start(), []
    first = pair.banks.publish(BANK, MANY, on_progress=lambda *step: steps.append(step))
    assert (first.encoded_texts, steps[0], steps[-1]) == (1500, (0, 1500), (1500, 1500))
    before = pair.answer(ask(BANK))

    put = [Option("new", examples=["one", "two"]), Option("option 5", metadata={"a": 1})]
    edit = pair.banks.edit(BANK, put=put, remove=["option 7"])
    assert (edit.added, edit.changed, edit.removed, edit.encoded_texts) == (1, 1, 1, 3)
    assert pair.answer(ask(BANK))["bank"] == BANK + "@2"
    assert pair.answer(ask(BANK + "@1")) == before
    changes = [
        (c.before and c.before.label, c.after and c.after.label) for c in pair.banks.diff(BANK)
    ]
    assert changes == [(None, "new"), ("option 5", "option 5"), ("option 7", None)]

    pair.banks.publish("team/copy", pair.banks.options(BANK))
    fresh = start(data="elsewhere")
    fresh.banks.publish(BANK, pair.banks.options(BANK))
    everything = ask(BANK, top_k=9999)
    expected = fresh.answer(everything)["probabilities"]
    assert pair.answer(everything)["probabilities"] == pytest.approx(expected, abs=1e-5)

    back = pair.banks.rollback(BANK, 1)
    assert (back.revision.number, back.encoded_texts) == (3, 0)
    assert pair.answer(ask(BANK)) == before | {"bank": BANK + "@3"}


def test_repeats_make_no_revision_and_stale_writes_are_refused(start):
    banks = start().banks
    assert banks.publish(BANK, ["a", "b"], request_id="once", if_revision=0).created
    assert not banks.publish(BANK, [" b", "a"]).created
    banks.publish(BANK, ["c"], if_revision=1)
    again = banks.publish(BANK, ["a", "b"], request_id="once", if_revision=0)
    assert (again.created, again.revision.number) == (False, 1)
    with pytest.raises(errors.ConflictError, match="is at revision 2, and 1 was expected"):
        banks.publish(BANK, ["d"], if_revision=1)
    assert [revision.number for revision in banks.history(BANK)] == [2, 1]


def test_racing_editors_lose_nothing(start):
    pair = start()
    with ThreadPoolExecutor(8) as pool:
        made = list(pool.map(lambda label: pair.banks.edit(BANK, put=[label]), MANY[:16]))
    assert sorted(one.revision.number for one in made) == list(range(1, 17))
    assert labels(pair) == sorted(MANY[:16])


def test_a_deleted_bank_is_gone_and_its_numbers_stay_used(start):
    pair = start()
    pair.banks.publish(BANK, ["a"])
    pair.answer(ask(BANK + "@1"))
    pair.banks.delete(BANK)
    assert pair.send(ask(BANK + "@1")).code() == grpc.StatusCode.NOT_FOUND
    assert list(pair.banks.list()) == []
    assert pair.banks.publish(BANK, ["a"]).revision.number == 3
    assert pair.send(ask(BANK + "@1")).code() == grpc.StatusCode.NOT_FOUND
    assert [revision.number for revision in pair.banks.history(BANK)] == [3]


def test_a_revision_is_unseen_until_ready_and_live_requests_go_on(start):
    pair = start()
    pair.banks.publish(BANK, ["a", "b"])
    seen, midway = [], threading.Event()

    def decide_meanwhile():
        midway.wait(30)
        seen.append(pair.answer(ask(BANK))["bank"])

    caller = threading.Thread(target=decide_meanwhile)
    caller.start()
    pair.banks.publish(BANK, [f"{n}" * 8 for n in range(8000)], on_progress=lambda *_: midway.set())
    caller.join()
    assert [*seen, pair.answer(ask(BANK))["bank"]] == [BANK + "@1", BANK + "@2"]


def test_a_failed_or_cut_publish_leaves_nothing(start):
    pair = start()
    with pytest.raises(errors.TokenLimitError, match="the limit is 100"):
        pair.banks.publish(BANK, [*MANY[:400], "z" * 200])
    cut = pb.PublishRequest(commit={"bank": BANK}, options=[{"label": "a"}], more=True)
    with pytest.raises(grpc.RpcError, match="ended early"):
        list(BankServiceStub(pair.channel).Publish(iter([cut])))
    assert list(pair.banks.list()) == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda b: b.publish(BANK, []), "no options"),
        (lambda b: b.publish(BANK, ["a", "a "]), "duplicate label 'a'"),
        (lambda b: b.publish(BANK, [Option("a", "x" * 600_000)] * 9), "duplicate label 'a'"),
        (lambda b: b.publish(BANK + "@1", ["a"]), "a revision never changes"),
        (lambda b: b.publish("../x", ["a"]), "is not a bank"),
        (lambda b: b.publish(BANK, MANY[:6]), "at most 5 options"),
        (lambda b: b.edit(BANK, put=MANY[:4]), "at most 5 options"),
        (lambda b: b.publish("team/other", MANY[:4]), "would hold 7 options; its quota is 6"),
        (lambda b: b.publish("full/third", ["a"]), "quota of 2 banks"),
        (lambda b: b.edit(BANK, remove=["z"]), "has no option 'z'"),
        (lambda b: b.rollback(BANK, 9), "has no revision 9"),
        (lambda b: b.delete("team/none"), "there is no bank"),
    ],
)
def test_a_bad_change_is_refused_before_any_encoding(start, monkeypatch, change, cause):
    monkeypatch.setattr(bank_options, "MAX_BANK_OPTIONS", 5)
    pair = start(quota=(2, 6))
    for bank in (BANK, "full/first", "full/second"):
        pair.banks.publish(bank, ["a", "b", "c"])
    with pytest.raises(errors.JevaError, match=cause):
        change(pair.banks)
    assert (pair.texts_read, pair.banks.get(BANK).number) == (3, 1)


def test_listings_come_in_pages(start):
    pair = start()
    names = ["a-b/x", "a/x", "a/x-y", "a/y", "b/x"]
    for name in names:
        pair.banks.publish(name, ["one"])
    stub, request, pages = BankServiceStub(pair.channel), pb.ListBanksRequest(page_size=2), []
    while not pages or request.page_token:
        page = stub.ListBanks(request)
        pages.append([revision.bank for revision in page.banks])
        request.page_token = page.next_page_token
    assert pages == [names[:2], names[2:4], names[4:]]
    assert [revision.bank for revision in pair.banks.list("a")] == names[1:4]
    for n in range(104):
        pair.banks.publish("b/x", [Option("one", metadata={"n": n})])
    assert [revision.number for revision in pair.banks.history("b/x")] == list(range(105, 0, -1))


def test_a_second_decider_sees_a_new_revision(start):
    pair = start()
    pair.banks.publish(BANK, ["a"])
    with pair.another_decider() as other:
        assert other.answer(ask(BANK))["choice"] == "a"
        pair.banks.publish(BANK, ["b"])
        until(lambda: other.answer(ask(BANK))["choice"] == "b")


def test_a_new_model_encodes_a_bank_again_on_demand_or_ahead(start, tmp_path):
    with start() as first:
        first.banks.publish(BANK, ["a", "b"])
        first.banks.publish("team/other", ["c", "d", "e"])
    pair = start(tiny_checkpoint(tmp_path / "new", seed=1))
    assert pair.decide(ask(BANK))["usage"]["encoded_options"] == 2
    assert pair.banks.warm("team/other") == 3
    assert pair.decide(ask("team/other"))["usage"]["encoded_options"] == 0


def test_a_bank_too_large_for_the_cache_says_so(start):
    pair = start(cache_bytes=1000)
    pair.banks.publish(BANK, MANY[:20])
    assert "--cache-size" in pair.send(ask(BANK)).details()


def test_restore_overwrites_nothing_and_refuses_damage(start, tmp_path):
    source, other = start(), start(data="other")
    source.banks.publish(BANK, ["a"])
    source.banks.backup(file := tmp_path / "banks.zip")
    assert source.banks.restore(file) == 0

    with zipfile.ZipFile(file) as good:
        entries = {name: good.read(name) for name in good.namelist()}
    chunk = next(name for name in entries if name.startswith("chunks/"))
    for change, cause in (({chunk: b"[]"}, "damaged"), ({"format": b"2"}, "format version 2")):
        with zipfile.ZipFile(tmp_path / "bad.zip", "w") as bad:
            for name, value in (entries | change).items():
                bad.writestr(name, value)
        with pytest.raises(errors.JevaError, match=cause):
            other.banks.restore(tmp_path / "bad.zip")
    (tmp_path / "bad.zip").write_bytes(file.read_bytes()[:-30])
    with pytest.raises(errors.InvalidRequestError, match="not a backup"):
        other.banks.restore(tmp_path / "bad.zip")

    assert other.banks.publish(BANK, ["mine"]).revision.number == 1
    with pytest.raises(errors.ConflictError, match="nothing is ever overwritten"):
        other.banks.restore(file)
    assert labels(other) == ["mine"]


def test_publishing_warns_of_options_that_look_alike(client):
    options = ["refund request", "Refund request", "parcel tracking", "password reset"]
    [warning] = client.banks.publish("test/alike", options).warnings
    assert "'Refund request' from 'refund request'" in warning


def test_lookalikes_are_found_in_a_large_bank():
    u = torch.randn(9000, 64, generator=torch.Generator().manual_seed(0))
    u[8000] = u[3] + 0.01
    assert lookalikes(u, torch.arange(9000) == 8000) == [(3, 8000)]


@given(st.text("ab-._/@1\n A", max_size=10))
def test_a_bank_name_cannot_leave_its_folder(text):
    try:
        parts = BankName.parse(text).bank.split("/")
    except errors.InvalidRequestError as error:
        assert "is not a bank" in str(error)
    else:
        assert len(parts) == 2
        assert all(part[0].isalnum() and part[-1].isalnum() for part in parts)


@given(st.lists(st.text(max_size=6), unique=True), st.randoms())
def test_chunks_hold_the_options_whatever_their_order(names, rng):
    options = [StoredOption(name, name, (name,), json.dumps({})) for name in names]
    chunks = list(pack_chunks(rng.sample(options, len(options))))
    assert chunks == list(pack_chunks(options))
    assert [option for chunk in chunks for option in unpack_chunk(chunk)] == sorted(options)
