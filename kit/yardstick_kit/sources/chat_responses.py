"""What a chat endpoint's response means: an answer, the system's failure, or the setup's fault.

Providers differ. An error may come inside an HTTP 200, and many faults of the setup as HTTP 400.
"""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from yardstick_kit.core.formats.record import Status
from yardstick_kit.core.reading import joined_text

ANSWER_POINTER = "/choices/0/message/content"

_SHOWN = 300
_CHECK_KEY = "Check the key, and name its environment variable with --key-env."
_CHECK_ADDRESS = "Check --model, and that --endpoint is the API's base URL, often ending in /v1."
_CHECK_CREDIT = "Check the account's credit."
_CURES_BY_CODE = {
    **dict.fromkeys((401, 403), _CHECK_KEY),
    **dict.fromkeys((301, 302, 303, 307, 308, 404, 405), _CHECK_ADDRESS),
    402: _CHECK_CREDIT,
    407: "Check the proxy's settings.",
    429: "Check the account's quota, lower --jobs, or go on later.",
}
_NO_CREDIT = (
    r"credit balance|insufficient[ _](?:credit|balance|quota|funds)|usage limits?"
    r"|key limit exceeded"
)
_REJECTED = (
    r"unsupported|not support|unrecognized|unknown (?:param|name|field)|extra[ _](?:inputs|forb)"
)
# For a rejected request. The first that fits applies.
_CURES_BY_WORDS = {
    r"api[ _]key (?:is )?(?:not valid|invalid|expired)|(?:invalid|incorrect) api": _CHECK_KEY,
    _NO_CREDIT: _CHECK_CREDIT,
    r"not a valid model|(?:invalid|unknown)[ _]model|model_not_found"
    r"|model\b.{0,100}(?:does not exist|not found|decommissioned)": "Check --model.",
    r"response_format|json_schema|invalid schema|response_schema": (
        "The endpoint does not take the schema in this form. Choose another --response-format."
    ),
    r"temperature": "Leave the temperature out with --param temperature=null.",
    r"max_tokens.*max_completion_tokens": "Give --param max_completion_tokens, not max_tokens.",
    rf"max_(?:completion_|output_)?tokens|{_REJECTED}": "Check each --param, and --input.",
}
_MODERATED = (
    r"content_filter|content_policy|data_inspection_failed|flagged_input"
    r"|(?:was|is|been) flagged"
)
# What one document can cause, whatever the setup.
_OF_THE_DOCUMENT = (
    r"context[ _](?:length|window|size|limit)|too long|too many (?:input )?(?:tokens|images)"
    r"|input token count|(?:image|payload|request|entity)[ _]too[ _]large|image exceeds"
    r"|(?:unsupported|invalid)[ _]image"
    r"|json_validate_failed|failed to (?:generate|validate) json"
)
_CUT_OFF = ("length", "model_length", "max_tokens")
_BROKEN_OFF = ("error", "abort", "aborted", "insufficient_system_resource")


@dataclass(frozen=True)
class Response:
    http_code: int
    body: bytes
    seconds: float
    retry_after: float | None
    secret_hidden: bool = False

    @property
    def code(self) -> int:
        """The HTTP status, or that of an error which the body of a 200 reports."""
        inner = str(_member(self._error, "code"))
        return int(inner) if self.http_code == 200 and _is_error_code(inner) else self.http_code

    @property
    def complaint(self) -> str:
        """The status code, and what the server said was wrong."""
        message = _member(self._error, "message") or self._error or self._text[:2000]
        # OpenRouter passes the provider's own words on in `raw`.
        words = f"{message} {_member(self._error, 'metadata', 'raw') or ''}"
        return f"HTTP {self.code}: {' '.join(words.split())[:_SHOWN]}".removesuffix(": ")

    @property
    def in_parts(self) -> bool:
        return joined_text(_member(self._choice, "message", "content")) is not None

    def setup_cure(self) -> str | None:
        """What the publisher must mend, or None if the response counts for the system."""
        if (self.code == 200 and not self._error) or self._is_moderated:
            return None
        if self.code in (200, 400, 422) and not self._says(_OF_THE_DOCUMENT):
            cures = (it for words, it in _CURES_BY_WORDS.items() if self._says(words))
            return next(cures, None)
        if self.code == 403 and self._says(_NO_CREDIT):
            return _CHECK_CREDIT
        return _CURES_BY_CODE.get(self.code)

    def ending(self) -> tuple[Status, str | None]:
        """The status to record, and the error."""
        if self.code != 200 or self._error:
            return "refused" if self._is_moderated else "error", self.complaint
        message = _member(self._choice, "message") or {}
        if not isinstance(self._choice, dict) or not isinstance(message, dict):
            return "error", f"not a chat completion: {self.complaint}"
        reason = str(self._choice.get("finish_reason")).lower()
        if message.get("refusal") or reason.startswith(("content_filter", "refusal")):
            return "refused", str(message.get("refusal") or "stopped by a content filter")[:_SHOWN]
        if reason in _BROKEN_OFF:
            return "error", f"the endpoint broke off the answer (finish_reason {reason})"
        if reason in _CUT_OFF:
            return "truncated", "cut off at the token limit"
        if isinstance(message.get("content"), str) or self.in_parts:
            return "ok", None
        return "error", "the reply holds no text"

    def _says(self, words: str) -> bool:
        return re.search(words, self._text, re.IGNORECASE) is not None

    @property
    def _is_moderated(self) -> bool:
        if self.code == 403 and self._says("moderation|flagged"):
            return True
        return self.code in (200, 400, 403, 451) and self._says(_MODERATED)

    @cached_property
    def _text(self) -> str:
        """The error as text, or else the start of the body."""
        if self._error:
            return json.dumps(self._error)[:10_000]
        return self.body[:10_000].decode("utf-8", "replace")

    @cached_property
    def _json(self) -> Any:
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            return None

    @property
    def _choice(self) -> Any:
        return _member(self._json, "choices", 0)

    @property
    def _error(self) -> Any:
        places = (("error",), (0, "error"), ("choices", 0, "error"))
        return next(filter(None, (_member(self._json, *place) for place in places)), None)


def _is_error_code(text: str) -> bool:
    return re.fullmatch(r"[45][0-9][0-9]", text) is not None


def _member(value: Any, *steps: str | int) -> Any:
    """What lies at a path in a JSON value, or None."""
    try:
        for step in steps:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value
