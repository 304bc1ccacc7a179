"""Responses in the shapes that providers send them."""

import json

import httpx
import pytest

from tests.kits import invoice
from tests.recording.helpers import completion, records, statuses
from yardstick_kit.authoring.recording.credentials import Secrets
from yardstick_kit.core.usage import cost_of
from yardstick_kit.sources.chat_responses import Response


def error(message, **members):
    return {"error": {"message": message, **members}}


def response(code, body):
    return Response(code, json.dumps(body).encode(), 1, None)


@pytest.fixture
def record(cli, server, kit):
    def run(*options, query="", **keywords):
        source = ("--endpoint", server.url + query, "--model", "small")
        return cli("record", "chat", "--kit", kit, *source, *options, **keywords)

    return run


def score(cli, kit):
    ranking = cli("publish", "--kit", kit, "--json").json["ranking"]
    return next(line["score"] for line in ranking if line["system"] == "chat")


@pytest.mark.parametrize(
    ("code", "body", "cure"),
    [
        (400, error("Your credit balance is too low to access the Anthropic API."), "credit"),
        (400, error("You have reached your specified API usage limits."), "credit"),
        (403, error("Key limit exceeded"), "credit"),
        (200, error("Insufficient credits", code=402), "credit"),
        (400, error("Unsupported value: 'temperature' does not support 0."), "temperature=null"),
        (
            400,
            error("'max_tokens' is not supported. Use 'max_completion_tokens'."),
            "not max_tokens",
        ),
        (400, error("Invalid schema for response_format 'extraction'"), "--response-format"),
        (400, error("Invalid schema: 'flagged' and 'billing' must be required"), "--response"),
        (400, error("Provider returned error", metadata={"raw": "bad json_schema"}), "--response"),
        (400, error("vendor/smol is not a valid model ID", code=400), "Check --model"),
        (400, error("Unrecognized request argument supplied: top_k"), "--param"),
        (422, {"detail": [{"type": "extra_forbidden", "loc": ["body", "seed"]}]}, "--param"),
    ],
)
def test_faults_of_the_setup_name_their_cure(code, body, cure):
    assert cure in response(code, body).setup_cure()


@pytest.mark.parametrize(
    ("code", "body", "status"),
    [
        (403, error("Your input was flagged", code=403, metadata={"reasons": ["x"]}), "refused"),
        (400, error("The response was filtered", code="content_filter"), "refused"),
        (400, error("Maximum context length is 8192 tokens. Reduce max_tokens."), "error"),
        (400, error("prompt is too long: 250000 tokens > 200000 maximum"), "error"),
        (200, completion('{"a": 1}', "error"), "error"),
        (200, completion('{"a": 1}', "abort"), "error"),
        (200, completion('{"a', "model_length"), "truncated"),
        (200, completion([{"type": "thinking", "thinking": []}]), "error"),
        (200, completion("The credit balance was flagged for moderation."), "ok"),
        (200, completion() | {"error": None}, "ok"),
    ],
)
def test_what_counts_for_the_system(code, body, status):
    answer = response(code, body)
    assert answer.setup_cure() is None and answer.ending()[0] == status


def test_credit_that_runs_out_stops_the_recording(record, server, kit):
    server.replies = [(200, completion()), (400, error("Your credit balance is too low."))]
    assert "Check the account's credit" in record(code=2).err
    assert statuses(kit, "chat") == ["ok"]


@pytest.mark.parametrize("jobs", [1, 3])
def test_first_requests_that_fail_alike_are_not_recorded(record, server, kit, jobs):
    server.replies = [(400, error(f"Rejected, see ticket a{n}7")) for n in range(6)]
    assert "The first 3 documents all failed alike" in record("--jobs", jobs, code=2).err
    assert not records(kit, "chat")
    record("--keep-failures")
    assert statuses(kit, "chat") == ["error"] * 3


def test_failures_that_a_success_follows_are_recorded(record, server, kit):
    server.replies = [(400, error("Rejected"))] * 2
    record()
    assert statuses(kit, "chat") == ["error", "error", "ok"]


def test_parts_are_joined_and_a_limit_inside_a_200_is_retried(cli, record, server, kit):
    def in_parts(text):
        thought = {"type": "thinking", "thinking": [{"type": "text", "text": "{}"}]}
        return [thought, *({"type": "text", "text": it} for it in (text[:9], text[9:]))]

    answers = [json.dumps(invoice(n)) for n in (1, 2, 3)]
    server.replies = [
        (200, error("Rate limited", code=429), {"Retry-After": "0"}),
        *((200, completion(it)) for answer in answers for it in (in_parts(answer), answer)),
    ]
    record("--repeat", 2)
    assert score(cli, kit) == 1 and not server.replies


def test_thinking_that_only_the_total_counts_is_billed_as_output():
    usage = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1600}
    assert cost_of(json.dumps({"usage": usage}).encode(), {"input": 1, "output": 10}) == 0.007


def test_only_credentials_are_hidden_and_the_record_says_so(record, server, kit):
    server.replies = [(200, completion(it)) for it in ("invoices", "invoices query-secret")]
    record(query="?project=invoices&api_key=query-secret")
    first, second, _ = records(kit, "chat").values()
    assert "secret_hidden" not in first and second["secret_hidden"] is True
    assert '"invoices [hidden]"' in (kit / second["output"]).read_text()


@pytest.mark.parametrize(
    ("query", "hidden"),
    [
        ("deployment=invoice-reader-2024-west", False),
        ("author=Alexandria", False),
        ("subscription-key=short-one", True),
        ("x=a8F3kq0Zp1Lm9Xc7Vb2Nd4", True),
    ],
)
def test_a_credential_is_known_by_its_name_or_its_form(query, hidden):
    value = query.partition("=")[2]
    secrets = Secrets("", httpx.URL(f"http://127.0.0.1/v1?{query}"))
    assert secrets.scrub(value) == ("[hidden]" if hidden else value)
