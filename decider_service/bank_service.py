"""The bank service as clients see it. All but calibration is passed on to an encoder."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

from decider_service.calibration import MIN_TEXTS, Observation, calibrate
from decider_service.decider import DEFAULT_TIMEOUT_SECONDS, Decider, patiently
from decider_service.option_sets import revision_name
from jeva_client._json import quoted
from jeva_client._names import BankName
from jeva_client.errors import InvalidRequestError, ModelMismatchError
from jeva_client.v1 import bank_pb2 as pb
from jeva_client.v1 import decider_pb2
from jeva_core.serving.handlers import Context, readable

_METHODS = pb.DESCRIPTOR.services_by_name["BankService"].methods_by_name
_MAX_TEXTS = 50_000
_TEXTS_AT_ONCE = 16


class BankService:
    def __init__(self, decider: Decider) -> None:
        self._decider, self._encoder = decider, decider.encoder
        for name in set(_METHODS) - {"Calibrate"}:
            setattr(self, name, self._forwarded(name))

    def _forwarded(self, name: str) -> Any:
        method = _METHODS[name]

        async def streamed(request: Any, context: Context | None = None) -> AsyncIterator[Any]:
            timeout = context.time_remaining() if context else DEFAULT_TIMEOUT_SECONDS
            sent = _checked(request) if method.client_streaming else request
            async for reply in self._encoder.bank_call(method, sent, timeout):
                if name == "DeleteBank":
                    self._decider.bank_names.forget(
                        BankName.to_change(request.commit.bank), deleted=True
                    )
                elif name in ("Publish", "Rollback") and reply.HasField("result"):
                    self._decider.bank_names.forget(reply.result.revision.bank)
                yield reply

        async def single(request: Any, context: Context | None = None) -> Any:
            [reply] = [reply async for reply in streamed(request, context)]
            return reply

        return streamed if method.server_streaming else single

    async def Calibrate(
        self, request: pb.CalibrateRequest, context: Context
    ) -> AsyncIterator[pb.CalibrateResponse]:
        bank, texts = BankName.to_change(request.commit.bank), request.texts
        max_error = request.max_error if request.HasField("max_error") else None
        if max_error is not None and not 0 < max_error < 1:
            raise InvalidRequestError("max_error is a rate between 0 and 1, such as 0.05")
        if not MIN_TEXTS <= len(texts) <= _MAX_TEXTS:
            raise InvalidRequestError(
                f"{len(texts):,} labelled texts; calibration takes {MIN_TEXTS} to {_MAX_TEXTS:,}"
            )
        self._decider.bank_names.forget(bank)
        revision = (await self._decider.bank_names.resolve(bank)).revision
        choice = decider_pb2.ChoiceQuestion(bank=revision_name(revision))
        asked = [decider_pb2.Question(instructions=request.instructions, choice=choice)]
        rows: dict[str, int] = {}
        fingerprints = set()

        async def observe(text: pb.LabelledText) -> Observation:
            one = decider_pb2.DecideRequest(
                state=text.text, questions=asked, truncate=request.truncate
            )
            scores = await patiently(lambda: self._decider.score(one, context.time_remaining()))
            fingerprints.add(scores.model.info.fingerprint)
            if not rows:
                rows.update((label, row) for row, label in enumerate(scores.sets[0].labels))
            if text.label and text.label not in rows:
                raise InvalidRequestError(f"{choice.bank} has no option {quoted(text.label)}")
            return Observation.of(
                scores.scored[0], rows.get(text.label), scores.model.gate_per_logit
            )

        observations: list[Observation] = []
        for at in range(0, len(texts), _TEXTS_AT_ONCE):
            observations += await asyncio.gather(*map(observe, texts[at : at + _TEXTS_AT_ONCE]))
            yield pb.CalibrateResponse(
                progress=pb.Progress(done=len(observations), total=len(texts))
            )
        if len(fingerprints) > 1:
            raise ModelMismatchError("the model changed during the calibration; run it again")

        simulate = all(text.label for text in texts)
        calibration, check = await asyncio.to_thread(calibrate, observations, max_error, simulate)
        calibration.fingerprint, calibration.instructions = fingerprints.pop(), request.instructions
        if not request.commit.HasField("if_revision"):
            request.commit.if_revision = revision.number
        result = await self._encoder.set_calibration(request.commit, revision.number, calibration)
        self._decider.bank_names.forget(bank)
        if simulate:
            result.warnings.append(
                "every text has a label, so the gate was fitted on texts with their label "
                "withheld; add texts that nothing fits if callers will send them"
            )
        yield pb.CalibrateResponse(result=result, check=check)


async def _checked(requests: AsyncIterator[Any]) -> AsyncIterator[Any]:
    async for request in requests:
        yield readable(request)
