import random
import tempfile
from contextlib import closing
from pathlib import Path

import lmdb
import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeva_client.errors import SetupError
from option_store.memory import OptionStore, option_key

BUDGET = 1 << 20


def key(number):
    return option_key("model", "choice", str(number))


def memory(number, size=4608):
    return random.Random(number).randbytes(size)


def test_keys_differ_by_fingerprint_type_and_text():
    parts = [("a", "choice", "x"), ("b", "choice", "x"), ("a", "score", "x"), ("a", "choice", "y")]
    assert len({option_key(*part) for part in parts}) == 4


def test_writing_far_past_the_budget_levels_off_and_spares_what_is_read(tmp_path):
    with closing(OptionStore(tmp_path, BUDGET)) as store:
        for start in range(0, 3000, 10):
            store.put({key(n): memory(n) for n in range(start, start + 10)})
            assert store.get([key(0)]) == {key(0): memory(0)}
            assert store.size() <= BUDGET
        assert list(store.get([key(1), key(2999)])) == [key(2999)]
    assert (tmp_path / "data.mdb").stat().st_size < 2 * BUDGET

    with closing(OptionStore(tmp_path, BUDGET // 4)) as store:
        assert 0 < store.size() <= BUDGET // 4


@given(st.lists(st.lists(st.integers(0, 60), max_size=20), max_size=8))
def test_what_is_found_is_what_was_put(batches):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(OptionStore(Path(folder), 1 << 17)) as store,
    ):
        written = {}
        for batch in batches:
            fresh = {key(n): memory(n, 1 + 150 * n) for n in batch}
            store.put(fresh)
            written |= fresh
            assert store.size() <= 1 << 17
        assert store.get([key(n) for n in range(61)]).items() <= written.items()


def overwrite(folder, database, key, value):
    with lmdb.open(str(folder), max_dbs=3) as env, env.begin(write=True) as txn:
        txn.put(key, value, db=env.open_db(database, txn))


def test_a_damaged_record_is_a_miss_and_can_be_rewritten(tmp_path):
    OptionStore(tmp_path, BUDGET).close()
    overwrite(tmp_path, b"records", key(1), memory(1))
    with closing(OptionStore(tmp_path, BUDGET)) as store:
        assert store.get([key(1)]) == {}
        store.put({key(1): memory(1)})
        assert store.get([key(1)]) == {key(1): memory(1)}


def test_a_newer_format_and_an_unusable_folder_are_refused(tmp_path):
    OptionStore(tmp_path, BUDGET).close()
    overwrite(tmp_path, b"meta", b"format_version", b"2")
    with pytest.raises(SetupError, match="format version 2"):
        OptionStore(tmp_path, BUDGET)
    with pytest.raises(SetupError, match="--data-dir"):
        OptionStore(tmp_path / "data.mdb" / "below-a-file", BUDGET)
