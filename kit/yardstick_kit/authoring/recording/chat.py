"""The adapter for an OpenAI-compatible chat endpoint."""

import base64
import json
import re
import time
from dataclasses import asdict, dataclass
from typing import Any

from yardstick_kit.authoring.recording.base import Adapter, Outcome, Task
from yardstick_kit.authoring.recording.converting import Converter
from yardstick_kit.authoring.recording.endpoint import Endpoint, NoResponse
from yardstick_kit.core.errors import InputError
from yardstick_kit.core.files import as_text
from yardstick_kit.core.usage import cost_of
from yardstick_kit.sources.chat_responses import ANSWER_POINTER
from yardstick_scorer.extraction import unwrapped_schema

_OPENINGS = {
    "extraction": "Extract data from the document. Answer with JSON that follows the schema.",
    "text": "Write out all the text of the document in reading order, and nothing else.",
}
_OWN_MEMBERS = ("model", "messages", "stream", "response_format")


@dataclass(frozen=True)
class Prices:
    """For a million tokens."""

    input: float
    output: float
    unit: str


class ChatAdapter(Adapter):
    name = "chat"
    pointer = ANSWER_POINTER

    def __init__(
        self,
        endpoint: Endpoint,
        model: str,
        converter: Converter,
        *,
        response_format: str,
        parameters: dict[str, Any],
        prices: Prices | None,
    ) -> None:
        for name in parameters.keys() & _OWN_MEMBERS:
            raise InputError(f"--param {name}: `record` sets this member itself. Leave it out.")
        wanted = {"temperature": 0, **parameters}
        self._parameters = {name: value for name, value in wanted.items() if value is not None}
        self._endpoint = endpoint
        self._converter = converter
        self._response_format = response_format
        self._prices = prices
        self.tool = self._model = model
        self.configuration = {
            "endpoint": endpoint.public_address,
            "model": model,
            **converter.configuration(),
            "response_format": response_format,
            "parameters": self._parameters,
            "timeout": endpoint.timeout,
            **({"prices": asdict(prices)} if prices else {}),
        }
        published = json.dumps(self.configuration)
        if endpoint.scrub(published) != published:
            raise InputError("The key stands in an option that is published. Use only --key-env.")

    def run(self, task: Task) -> Outcome:
        started = time.monotonic()
        body = json.dumps(self._request(task), ensure_ascii=False).encode("utf-8", "replace")
        preparing = time.monotonic() - started
        task.keep_sent("json", body)
        answer = self._endpoint.post(body, task.aborted)
        seconds = preparing + answer.seconds
        if isinstance(answer, NoResponse):
            return Outcome(answer.status, answer.reason, seconds, symptom=_symptom(answer.reason))
        task.keep_output(answer.body, "json")
        status, error = answer.ending()
        cost = cost_of(answer.body, asdict(self._prices)) if self._prices else None
        return Outcome(
            status,
            error and self._endpoint.scrub(error),
            seconds,
            cost,
            self._prices.unit if self._prices and cost is not None else None,
            in_parts=answer.in_parts,
            secret_hidden=answer.secret_hidden,
            symptom=_symptom(error) if status == "error" else None,
        )

    def _request(self, task: Task) -> dict[str, Any]:
        """What documents share comes first, so that a server can reuse its work on that part."""
        parts = [_OPENINGS[task.track], as_text(task.instructions(), task.id).strip()]
        request = {"model": self._model, **self._parameters}
        if schema_text := as_text(task.schema(), task.id):
            schema = unwrapped_schema(json.loads(schema_text))
            compact = json.dumps(schema, ensure_ascii=False, separators=(",", ":"))
            parts.append(f"Schema:\n{compact}")
            request |= _response_format(self._response_format, schema)
        prompt = "\n\n".join(filter(None, [*parts, "Document:"]))
        content = _content(prompt, self._converter.text_or_images(task))
        return {**request, "messages": [{"role": "user", "content": content}]}


def _response_format(kind: str, schema: object) -> dict[str, Any]:
    if kind == "none":
        return {}
    if kind == "json":
        return {"response_format": {"type": "json_object"}}
    described = {"name": "extraction", "strict": kind == "strict", "schema": schema}
    return {"response_format": {"type": "json_schema", "json_schema": described}}


def _content(prompt: str, document: str | list[bytes]) -> object:
    if isinstance(document, str):
        return f"{prompt}\n{document}"
    addresses = (f"data:image/png;base64,{base64.b64encode(png).decode()}" for png in document)
    images = [{"type": "image_url", "image_url": {"url": address}} for address in addresses]
    return [{"type": "text", "text": prompt}, *images]


def _symptom(error: str | None) -> str:
    """An error without the numbers and ids that differ from one request to the next."""
    return re.sub(r"(?<!HTTP )\b\w*[0-9]\w*", "#", error or "")
