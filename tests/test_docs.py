"""The examples in the docs run as written, against a server on free ports."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PUBLISH, *BLOCKS = re.findall(r"```(sh|python)\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.S)


def run(endpoints, language, code, **variables):
    code = code.replace("127.0.0.1:50051", endpoints.grpc)
    code = code.replace("http://127.0.0.1:8080", endpoints.http)
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        [sys.executable if language == "python" else "bash", "-c", code],
        cwd=ROOT,
        env=os.environ | path | variables,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("language", "code"),
    [
        pytest.param(
            *block, id=block[1][:24], marks=[pytest.mark.cluster] * ("grpcurl" in block[1])
        )
        for block in BLOCKS
    ],
)
def test_the_api_examples(endpoints, language, code):
    run(endpoints, *PUBLISH)
    assert run(endpoints, language, code) or "assert " in code


def test_the_bank_walk_through(start):
    pair = start()
    pair.grpc, pair.http = pair.address, pair.url
    run(pair, "sh", "examples/banks.sh", JEVA_SERVER=pair.address)
    assert [revision.option_count for revision in pair.banks.history("support/queues")] == [
        4,
        5,
        5,
        4,
    ]
