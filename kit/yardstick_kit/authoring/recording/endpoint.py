"""Posting to an HTTP endpoint: time-outs and retries."""

import re
import threading
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx

from yardstick_kit.authoring.recording.base import AbortedError
from yardstick_kit.authoring.recording.credentials import Secrets, key_from, without_credentials
from yardstick_kit.core.errors import InputError
from yardstick_kit.core.formats.record import Status
from yardstick_kit.core.reporting import tell
from yardstick_kit.sources.chat_responses import Response
from yardstick_scorer.shared.limits import MAX_TEXT_BYTES

MAX_WAIT_SECONDS = 300

_CHAT_PATH = "/chat/completions"
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_CONNECT_SECONDS = 10
_WORTH_RETRYING = (408, 429, 500, 502, 503, 504, 529)


@dataclass(frozen=True)
class NoResponse:
    """A request that the endpoint took and did not answer in full."""

    status: Status
    reason: str
    seconds: float
    worth_retrying: bool = False


class Endpoint:
    """Sends chat requests.

    Setup errors raise InputError; model failures are returned so that they can be recorded.
    """

    def __init__(self, address: str, key_env: str | None, timeout: float, retries: int) -> None:
        url = _parsed(address)
        key = key_from(key_env) if key_env else ""
        self._url = url.copy_with(path=url.path.rstrip("/").removesuffix(_CHAT_PATH) + _CHAT_PATH)
        self._secrets = Secrets(key, url)
        self._retries = retries
        self.timeout = timeout
        self._client = httpx.Client(
            headers={"Content-Type": "application/json"}
            | ({"Authorization": f"Bearer {key}"} if key else {}),
            timeout=httpx.Timeout(timeout, connect=_CONNECT_SECONDS),
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=0),
            trust_env=url.host not in _LOOPBACK,
        )

    @property
    def public_address(self) -> str:
        return self.scrub(without_credentials(self._url))

    def scrub(self, text: str) -> str:
        return self._secrets.scrub(text)

    def post(self, body: bytes, aborted: threading.Event) -> Response | NoResponse:
        for attempt in range(self._retries):
            answer = self._attempt(body)
            wait = _wait_before_retry(answer, attempt)
            if wait is None:
                return self._checked(answer)
            trouble = f"HTTP {answer.code}" if isinstance(answer, Response) else answer.reason
            if wait > MAX_WAIT_SECONDS:
                raise self._stop(f"{trouble}, and it asks to wait {wait:,.0f} s. Go on later.")
            tell(f"{trouble}; trying again in {wait:.0f} s.")
            if aborted.wait(wait):
                raise AbortedError
        return self._checked(self._attempt(body))

    def _attempt(self, body: bytes) -> Response | NoResponse:
        started = time.monotonic()
        try:
            with self._client.stream("POST", self._url, content=body) as response:
                return self._receive(response, started)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            reason = f"cannot be reached ({error}). Check the address, and that the server runs."
            raise self._stop(reason) from None
        except httpx.TimeoutException:
            return NoResponse("timeout", f"not done after {self.timeout:g} s", self.timeout)
        except httpx.RequestError as error:
            reason = self.scrub(f"the connection broke ({error})")
            return NoResponse("error", reason, time.monotonic() - started, worth_retrying=True)

    def _receive(self, response: httpx.Response, started: float) -> Response | NoResponse:
        received = bytearray()
        for chunk in response.iter_bytes():
            received += chunk
            seconds = time.monotonic() - started
            if seconds > self.timeout:
                raise httpx.ReadTimeout("a trickle of bytes does not extend the time-out")
            if len(received) > MAX_TEXT_BYTES:
                return NoResponse("error", f"sent more than {MAX_TEXT_BYTES >> 20} MiB", seconds)
        wait = _retry_after(response.headers.get("Retry-After", ""))
        body = self._secrets.hide(bytes(received))
        seconds = time.monotonic() - started
        return Response(response.status_code, body, seconds, wait, secret_hidden=body != received)

    def _checked(self, answer: Response | NoResponse) -> Response | NoResponse:
        if isinstance(answer, Response) and (cure := answer.setup_cure()):
            raise self._stop(f"{answer.complaint.rstrip('.')}. {cure}")
        return answer

    def _stop(self, reason: str) -> InputError:
        advice = "This is not recorded against the system."
        return InputError(self.scrub(f"{self.public_address}: {reason} {advice}"))


def _parsed(address: str) -> httpx.URL:
    try:
        url = httpx.URL(address.strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise InputError("--endpoint is not a URL. Give one such as http://localhost:8080/v1.")
    return url


def _wait_before_retry(answer: Response | NoResponse, attempt: int) -> float | None:
    backoff = float(min(2**attempt, 60))
    if isinstance(answer, NoResponse):
        return backoff if answer.worth_retrying else None
    if answer.code not in _WORTH_RETRYING:
        return None
    return backoff if answer.retry_after is None else answer.retry_after


def _retry_after(header: str) -> float | None:
    """The header gives seconds or a date."""
    if re.fullmatch(r"[0-9]+(?:\.[0-9]+)?", header):
        return float(header)
    try:
        moment = parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return None
    return max(0, (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
