"""What `verify` checked and found. `reproduce` shows the same parts."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import msgspec

from yardstick_kit.check.verify import Verification
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.problems import Problem
from yardstick_kit.core.reporting import warn
from yardstick_kit.core.wording import counted
from yardstick_kit.present.views.run_facts import run_facts, withheld_documents
from yardstick_kit.present.views.terminal import say

if TYPE_CHECKING:
    from yardstick_kit.check.attestations import Attestation

_CONVERTED_FILES_SHOWN = 3
_WITHHELD_NAMED = 12


def print_verification(verification: Verification) -> None:
    print_checked(verification)
    for run in verification.runs:
        say(f"  {run.digest}  {run.id}")
    print_faults(verification.problems)
    if verification.attestation and not verification.problems:
        _print_attestation(verification.attestation)
    say()
    if verification.problems:
        say(corrupt_verdict(verification, verification.problems), bold=True, colour="red")
    else:
        say(
            f"INTACT: every file is as frozen. {established(verification)}",
            bold=True,
            colour="green",
        )


def _print_attestation(attestation: "Attestation") -> None:
    predicate = attestation.statement.predicate
    author = attestation.signer or "anyone (no --signers, so no signature was checked)"
    say()
    say(f"Attestation of {', '.join(attestation.covered)}", bold=True)
    say(f"  By {author}, at {predicate.checked_at}, with yardstick-kit {predicate.version}")
    say(f"  {predicate.verdict}")
    for run in predicate.runs:
        for disclosure in run.disclosures:
            say(f"  Disclosed in {run.id}: {disclosure.summary}")


def print_checked(verification: Verification) -> None:
    check = verification.file_check
    say(f"Kit: {verification.kit.label}")
    say(
        f"Checked {counted(check.files, 'file')} ({check.size / 1e6:,.1f} MB) against "
        f"checksums.txt and the manifests of {counted(len(verification.runs), 'run')}."
    )
    if check.pending:
        warn(
            f"Left aside {counted(check.pending, 'file')} of an unfinished write, which no "
            "published run uses. The next add, record or publish finishes it."
        )


def print_faults(faults: list[Problem]) -> None:
    if not faults:
        return
    say()
    say("Integrity problems", bold=True)
    converted = [fault for fault in faults if fault.kind == "line_ends"]
    others = [fault for fault in faults if fault.kind != "line_ends"]
    for fault in others + converted[:_CONVERTED_FILES_SHOWN]:
        owner = " on ".join(filter(None, (fault.system, fault.document)))
        say(f"  {fault.path}{f' ({owner})' if owner else ''}: {fault.message}")
    if len(converted) > _CONVERTED_FILES_SHOWN:
        say(f"  and so had {counted(len(converted) - _CONVERTED_FILES_SHOWN, 'other file')}")


def corrupt_verdict(verification: Verification, faults: list[Problem]) -> str:
    if verification.attestation and faults == verification.attestation.problems:
        cause = "The kit agrees with itself, but the attestation does not vouch for it."
    elif all(fault.kind in ("digest", "task", "signature") for fault in faults):
        cause = "The kit agrees with itself, but is not the one announced or signed."
    elif any(fault.kind == "line_ends" for fault in faults):
        cause = "Line ends were converted: clone again with `git -c core.autocrlf=false clone`."
    else:
        cause = "Get a fresh copy; if that fails too, ask its publisher."
    return f"CORRUPT: {counted(len(faults), 'integrity problem')}. {cause}{withheld(verification)}"


def established(verification: Verification) -> str:
    """Which of checksums, announced digests and signatures the verdict rests on."""
    runs, anchors = verification.runs, verification.anchors

    def extent(covered: list[str]) -> str:
        return "" if len(covered) == len(runs) else f" (only for {', '.join(covered)})"

    grounds = []
    if announced := [run.id for run in runs if run.id in anchors.announced]:
        grounds.append(f"the announced digest{extent(announced)}")
    if on_task := [run.id for run in runs if run.id in anchors.on_task]:
        grounds.append(f"the announced task{extent(on_task)}")
    if (attestation := verification.attestation) and attestation.signer:
        grounds.append(f"an attestation by {attestation.signer}{extent(attestation.covered)}")
    if signers := sorted({anchors.signers[run.id] for run in runs if run.id in anchors.signers}):
        grounds.append(f"a signature by {', '.join(signers)}")
    if not grounds:
        basis = "self-consistency only (no --expect or --signers)"
    else:
        basis = ", ".join(["checksums", *grounds])
    return f"Established: {basis}.{_uncovered_history(verification)}{withheld(verification)}"


def _uncovered_history(verification: Verification) -> str:
    anchored = verification.anchors.announced | verification.anchors.signers.keys()
    old = [run.id for run in verification.runs if run.id in anchored and run.manifest.format == 1]
    return f" The history of {listed(old, 3)} is not covered (format 1)." if old else ""


def withheld(verification: Verification) -> str:
    runs = verification.runs
    names = list(dict.fromkeys(name for run in runs for name in withheld_documents(run)))
    if len(names) <= _WITHHELD_NAMED:
        return f" Withheld documents: {', '.join(names)}." if names else ""
    total = len({document.id for run in runs for document in run.manifest.documents})
    if len(names) == total:
        return f" Withheld documents: all {total:,}."
    return f" Withheld documents: {len(names):,} of {total:,} (--json names them)."


def verification_json(verification: Verification) -> dict[str, Any]:
    attested = {}
    if attestation := verification.attestation:
        predicate = msgspec.to_builtins(attestation.statement.predicate)
        attested = {"attestation": predicate | {"signer": attestation.signer}}
    return attested | {
        "status": "corrupt" if verification.problems else "intact",
        "kit": verification.kit.label,
        "files": verification.file_check.files,
        "problems": [asdict(problem) for problem in verification.problems],
        "runs": [
            run_facts(run)
            | {
                "established": verification.established(run),
                "signer": verification.anchors.signers.get(run.id),
            }
            for run in verification.runs
        ],
    }
