"""Freezing documents with their schemas, instructions, keys and tags."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePath

from msgspec.structs import replace

from yardstick_kit.authoring.publishing.identifying import Identity, identify, tags_of
from yardstick_kit.authoring.publishing.key_checks import KeyChecker
from yardstick_kit.authoring.publishing.retitling import refuse_lost_name
from yardstick_kit.authoring.publishing.shelf import Shelf
from yardstick_kit.authoring.publishing.submission import Submission, Upload
from yardstick_kit.authoring.writing import RECORDING, Change, is_held
from yardstick_kit.core.catalog import read_catalog, write_batch
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.errors import InputError
from yardstick_kit.core.files import as_text
from yardstick_kit.core.formats.catalog import Document, DocumentTrackName, Key
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.paths import portable_id, sha256
from yardstick_kit.core.takes import list_takes


@dataclass
class Additions:
    new: list[Document] = field(default_factory=list)
    revised: list[Document] = field(default_factory=list)
    unchanged: list[Document] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def add_documents(
    kit: Kit,
    change: Change,
    submissions: Iterable[Submission],
    *,
    reason: str | None = None,
    allow_invalid_keys: bool = False,
    rules: str | None = None,
    check_keys: bool = True,
) -> Additions:
    """Stage every submission in `change`, or raise with all that is wrong with any of them.

    Keys are checked by the rule set `rules`, or else by their track's default one. A caller
    that scores them at once can do without `check_keys`.
    """
    checker = KeyChecker(rules, allow_invalid=allow_invalid_keys)
    intake = _Intake(kit, change, reason, checker if check_keys else None)
    additions = Additions()
    late: list[str] = []
    faults: list[str] = []
    for submission in submissions:
        try:
            earlier, entry = intake.take(submission)
        except InputError as error:
            faults.extend(error.messages)
            continue
        if intake.is_late(earlier, entry):
            late.append(entry.id)
        if earlier is None:
            additions.new.append(entry)
        else:
            (additions.unchanged if entry == earlier else additions.revised).append(entry)
    early = [entry.id for entry in additions.revised if entry.id not in intake.recorded]
    if early and is_held(kit, RECORDING):
        faults.append(
            f"A running `record` may be answering {listed(early, 3)}, which this would change. "
            "Let it finish, or stop it."
        )
    if faults:
        raise InputError(*dict.fromkeys(faults), "Nothing was added.")
    additions.warnings = checker.warnings() + intake.warnings()
    if additions.new or additions.revised:
        write_batch(
            kit,
            change,
            additions.new + additions.revised,
            [],
            reason=reason if additions.revised else None,
            after_outputs=late,
            before_outputs=early,
        )
    return additions


class _Intake:
    def __init__(
        self, kit: Kit, change: Change, reason: str | None, checker: KeyChecker | None
    ) -> None:
        self._checker = checker
        self._lfs_pointers: list[str] = []
        self._relabelled: list[str] = []
        self._kit = kit
        self._shelf = Shelf(kit, change)
        self._reason = reason
        self._frozen = {key.lower(): entry for key, entry in read_catalog(kit).documents.items()}
        self._places: dict[str, str] = {}
        self._takes = [take for takes in list_takes(kit).values() for take in takes]
        self.recorded = {document for take in self._takes for document in take.records}
        self.recorded_tracks = {it.track for it in self._frozen.values() if it.id in self.recorded}

    def take(self, given: Submission) -> tuple[Document | None, Document]:
        """The kit's entry with this id, if any, and the entry that the submission makes."""
        self._claim_id(given)
        earlier = self._frozen.get(given.id.lower())
        document_id = earlier.id if earlier else given.id
        track = _track_of(given, earlier)
        key = self._current(given.key, earlier.key.path if earlier else None)
        schema = self._current(given.schema, earlier.schema if earlier else None)
        instructions = self._current(given.instructions, earlier.instructions if earlier else None)
        if key is None:
            raise InputError(f"{given.place}: has no answer key. Name one with --keys or the list.")
        locale = given.locale or (earlier.locale if earlier else None)
        prepared = self._checker.check(given, track, schema, key, locale) if self._checker else None
        if instructions:
            as_text(instructions.read(), instructions.name)
        identity = identify(given, earlier, document_id, self._shelf)
        if identity.lfs_pointer:
            self._lfs_pointers.append(given.place)
        entry = Document(
            id=document_id,
            track=track,
            title=_title(given, earlier),
            path=identity.path,
            sha256=identity.sha256,
            file_type=identity.file_type,
            pages=identity.pages,
            schema=self._shared("schemas", "json", schema) if track == "extraction" else None,
            instructions=self._shared("instructions", "txt", instructions),
            key=self._key(given, earlier, document_id, track, key, locale),
            locale=locale,
            tags=tags_of(given, earlier, identity, locale, prepared.tags() if prepared else {}),
            source=given.source or (earlier.source if earlier else None),
            licence=given.licence or (earlier.licence if earlier else None),
            note=given.note or (earlier.note if earlier else None),
        )
        if earlier and earlier.id in self.recorded:
            _refuse_another_task(given, earlier, entry, identity)
            self._require_reason(given, earlier, entry)
        if earlier and earlier.title != entry.title:
            refuse_lost_name(self._kit, self._takes, earlier, entry, given.place)
        return earlier, entry

    def is_late(self, earlier: Document | None, entry: Document) -> bool:
        """Whether the entry changes which documents a track has, once that track has records."""
        if earlier is None:
            return entry.track in self.recorded_tracks
        is_another = (entry.sha256, entry.track) != (earlier.sha256, earlier.track)
        if earlier.sha256 is None:  # Without a file or its hash, only the key says what it is.
            is_another |= entry.key.path != earlier.key.path
        has_records = bool({entry.track, earlier.track} & self.recorded_tracks)
        return is_another and has_records and entry.id not in self.recorded

    def warnings(self) -> list[str]:
        causes = {
            "Git LFS pointers, not the documents themselves, so they are withheld and only their "
            "hashes are kept": self._lfs_pointers,
            "Keys relabelled after outputs were recorded, with no --reason. Runs will disclose "
            "it": self._relabelled,
        }
        return [f"{cause}: {listed(names, 5)}." for cause, names in causes.items() if names]

    def _require_reason(self, given: Submission, earlier: Document, entry: Document) -> None:
        """For a change, other than a new key, to a document that has outputs."""
        if self._reason:
            return
        if entry.schema != earlier.schema:
            raise InputError(
                f"{given.place}: changes the schema of {entry.id}, on which systems have been "
                "recorded. Say why with --reason."
            )
        if (entry.key.method, entry.key.credit) != (earlier.key.method, earlier.key.credit):
            self._relabelled.append(entry.id)

    def _claim_id(self, given: Submission) -> None:
        if given.id.lower() in self._places:
            raise InputError(
                f"{given.place}: its id {given.id} is also that of "
                f"{self._places[given.id.lower()]}. Give one of them another name or id."
            )
        self._places[given.id.lower()] = given.place

    def _current(self, upload: Upload | None, frozen_path: str | None) -> Upload | None:
        """The submitted file, read once, or else the frozen one."""
        if upload:
            return Upload.of_bytes(upload.name, upload.read())
        return Upload.of_bytes(frozen_path, self._kit.read(frozen_path)) if frozen_path else None

    def _shared(self, folder: str, extension: str, upload: Upload | None) -> str | None:
        if upload is None:
            return None
        name = portable_id(PurePath(upload.name).stem)
        return self._shelf.share(f"data/{folder}/{name}.{extension}", upload.read())

    def _key(
        self,
        given: Submission,
        earlier: Document | None,
        document_id: str,
        track: DocumentTrackName,
        upload: Upload,
        locale: str | None,
    ) -> Key:
        before = earlier.key if earlier else None
        rewritten = not before or sha256(upload.read()) != self._kit.hashes.get(before.path)
        if before and not rewritten:
            key = replace(
                before,
                method=given.key_method or before.method,
                credit=given.key_credit or before.credit,
            )
        else:
            # Whoever made an earlier revision did not make this one.
            path = f"expected/keys/{document_id}.{_key_extension(track, upload)}"
            key = Key(
                path=self._shelf.put(path, upload.read()),
                method=given.key_method or "unstated",
                credit=given.key_credit,
                origin=given.key_origin,
            )
        # The locale decides how a key is read, so changing it is a correction too.
        if earlier is None or not (rewritten or locale != earlier.locale):
            return key
        if not self._reason and earlier.id in self.recorded:
            raise InputError(
                f"{upload.name}: changes the key or locale of {earlier.id}, on which systems have "
                "been recorded. Say why with --reason."
            )
        return replace(key, revision=earlier.key.revision + 1, reason=self._reason)


def _key_extension(track: DocumentTrackName, key: Upload) -> str:
    if track == "extraction":
        return "json"
    suffix = PurePath(key.name).suffix.lower()
    return suffix[1:] if suffix in (".json", ".jsonl") else "txt"


def _track_of(given: Submission, earlier: Document | None) -> DocumentTrackName:
    if given.track:
        return given.track
    if earlier:
        return earlier.track
    return "extraction" if given.is_json else "text"


def _title(given: Submission, earlier: Document | None) -> str:
    file_name = PurePath(given.document.name).name if given.document else given.id
    return unicodedata.normalize("NFC", given.title or (earlier.title if earlier else file_name))


def _refuse_another_task(
    given: Submission, earlier: Document, entry: Document, identity: Identity
) -> None:
    differences = {
        "document": earlier.sha256 is not None and identity.sha256 != earlier.sha256,
        "track": entry.track != earlier.track,
        "instructions": entry.instructions != earlier.instructions,
    }
    if changed := [part for part, differs in differences.items() if differs]:
        raise InputError(
            f"{given.place}: changes the {' and '.join(changed)} of {earlier.id}, on which systems "
            "have been recorded. Add it under a new name or id."
        )
