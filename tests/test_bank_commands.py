import csv
import io
import json
from pathlib import Path

import pytest

from tests.services import ask, jeva

EXAMPLES = Path(__file__).parents[1] / "examples"


def test_a_banks_life_on_the_command_line(start, tmp_path, monkeypatch):
    monkeypatch.setenv("JEVA_SERVER", start().address)

    def bank(*arguments):
        done = jeva("bank", *arguments)
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    (tmp_path / "a.csv").write_text("label,description,owner\n=a,first,ops\nb,second,\n")
    assert bank("publish", "t/b", tmp_path / "a.csv", "-m", "start")[0]["bank"] == "t/b@1"
    bank("put", "t/b", "c", "-e", "an example", "--if-revision", 1)
    stale = jeva("bank", "remove", "t/b", "b", "--if-revision", 1)
    assert (stale.returncode, "stale write" in stale.stderr) == (1, True)
    bank("remove", "t/b", "b")
    assert [change["change"] for change in bank("diff", "t/b", 1, 3)] == ["removed", "added"]
    bank("rollback", "t/b@1")
    assert [one["message"] for one in bank("history", "t/b")][::3] == [
        "Roll back to revision 1",
        "start",
    ]
    assert bank("show", "t/b")[0]["options"][0]["metadata"] == {"owner": "ops"}
    bank("export", "t/b", tmp_path / "out.csv")
    assert not bank("publish", "t/b", tmp_path / "out.csv")[0]["created"]

    bank("backup", tmp_path / "all.zip")
    assert "--overwrite" in jeva("bank", "backup", tmp_path / "all.zip").stderr
    bank("delete", "t/b")
    assert bank("list") == []
    monkeypatch.setenv("JEVA_SERVER", start(data="other").address)
    bank("restore", tmp_path / "all.zip")
    assert [one["number"] for one in bank("list", "t")] == [4]


@pytest.fixture(scope="module")
def queues(server):
    assert jeva(
        "bank", "publish", "test/queues", EXAMPLES / "queues.yaml", "--server", server
    ).stdout
    return "--bank", "test/queues", "--server", server


def test_a_table_comes_back_with_every_row_and_no_formula(queues, client, tmp_path):
    (tmp_path / "in.csv").write_text(
        "Tickets\nId;Body;choice\n"
        '007;"My parcel; it never came";-5\n8;;\n;;\n'
        f"9;How do owls hunt?;=1+x\n10;{'word ' * 9000};\n11;a;b;c\n"
    )
    arguments = ("--input", tmp_path / "in.csv", "--text-column", "body", "--allow-null")
    done = jeva("decide", *arguments, *queues)
    rows = list(csv.DictReader(io.StringIO(done.stdout), delimiter=";"))
    assert [(row["Id"], row["choice"], row["jeva_choice"]) for row in rows] == [
        ("007", "-5", "delivery"),
        ("8", "", ""),
        ("", "", ""),
        ("9", "'=1+x", ""),
        ("10", "", ""),
        ("11", "b", ""),
    ]
    expected = client.answer(ask("test/queues", rows[0]["Body"]))["probabilities"]["delivery"]
    assert float(rows[0]["jeva_probability"]) == pytest.approx(expected, abs=1e-4)
    assert [bool(row["jeva_error"]) for row in rows] == [False] * 4 + [True] * 2
    assert (done.returncode, done.stderr) == (1, "error: 2 of 4 requests failed\n")


def test_calibrate_and_eval_take_a_table(queues, server):
    table = (EXAMPLES / "tickets.csv", "--none-label", "none", "--server", server)
    measures = json.loads(jeva("eval", *table, "--bank", "test/queues", "--json").stdout)[
        "measures"
    ]
    assert measures["accuracy"]["value"] > 0.8
    refused = jeva("calibrate", "test/queues", *table[:1], *table[3:])
    assert "has no option 'none'" in refused.stderr
    assert json.loads(jeva("calibrate", "test/queues", *table).stdout)["check"]["texts"] == 8
