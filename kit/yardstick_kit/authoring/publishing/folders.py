"""Submissions from folders whose files are matched by name."""

import re
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path

from yardstick_kit.authoring.publishing.submission import Inputs, Submission, Upload
from yardstick_kit.core.choosing import listed
from yardstick_kit.core.errors import InputError
from yardstick_kit.core.names import files_under, folded, without_extension
from yardstick_kit.core.paths import portable_id
from yardstick_kit.core.reporting import warn

_KEY_MARK = re.compile(r"(?<=.)\.(?:gold|expected|truth|key|answers?|labels?|gt)$", re.I)
_KEY_EXTENSIONS = (".json", ".jsonl", ".txt", ".md")


class Companions:
    """Keys, schemas or instructions: one file for every document, or a folder of them."""

    def __init__(self, location: Path | None, what: str) -> None:
        files = _files(location) if location else {}
        self.paths = list(files.values())
        self.unused = set(self.paths)
        self._location = location
        self._what = what
        self._for_all = (
            Upload.of_file(location).read_once() if location and location.is_file() else None
        )
        self._by_stem: dict[str, list[Path]] = {}
        self._by_bare_name: dict[str, list[Path]] = {}
        for name, path in files.items():
            self._by_stem.setdefault(folded(_stem(name)), []).append(path)
            self._by_bare_name.setdefault(folded(_bare(name)), []).append(path)

    def of(self, name: str, document: Path) -> Upload | None:
        """For `scan.pdf`, the file called `scan.json`, `scan.pdf.json` or `scan.gold.json`."""
        if self._location is None:
            return None
        if self._for_all:
            self.unused.clear()
            return self._for_all
        for files, stem in (
            (self._by_stem, name),
            (self._by_stem, _stem(name)),
            (self._by_bare_name, _bare(name)),
        ):
            found = [path for path in files.get(folded(stem), []) if path != document]
            if len(found) > 1:
                raise InputError(
                    f"{document}: both {found[0]} and {found[1]} match it. Remove one."
                )
            if found:
                self.unused -= {found[0], document}
                return Upload.of_file(found[0])
        raise InputError(
            f"{document}: has no {self._what} in {self._location}. Add one named after it."
        )


def document_files(location: Path, besides: Path | None = None) -> dict[str, tuple[str, Path]]:
    """Each document's name and file, by its id. The file `besides` is not a document."""
    files = _files(location)
    if besides:
        files = {name: path for name, path in files.items() if not path.samefile(besides)}
    if not files:
        raise InputError(f"{location}: holds no files to add.")
    ids = _ids(files, _stem)
    documents = {ids[name]: (name, path) for name, path in files.items()}
    if lost := [name for name in files if documents[ids[name]][0] != name]:
        other = documents[ids[lost[0]]][0]
        raise InputError(f"{location}: {lost[0]} and {other} would share an id. Rename one.")
    return documents


def submissions_from_folders(common: Submission, inputs: Inputs) -> list[Submission]:
    """One for each document. Without documents, each key corrects the entry of its name."""
    documents, keys = inputs.documents, inputs.keys
    leading = documents or keys
    if leading is None:
        raise InputError("Nothing to add. Name --documents and --keys, a --list, or --judgments.")
    files = _files(leading)
    if documents and keys and documents.resolve() == keys.resolve():
        files = {n: path for n, path in files.items() if not n.lower().endswith(_KEY_EXTENSIONS)}
        if not files:
            raise InputError(
                f"{leading}: has no file that can be told from a key. Put the documents and the "
                "keys in separate folders."
            )
    if not files:
        raise InputError(f"{leading}: holds no files to add.")
    if documents and keys and keys.is_file() and len(files) > 1:
        raise InputError(f"{keys}: one key for {len(files)} documents. Name a folder of keys.")
    answer_keys = Companions(keys if documents else None, "answer key")
    schema_files = Companions(inputs.schemas, "schema")
    instruction_files = Companions(inputs.instructions, "instructions")
    ids = _ids(files, _stem if documents else _key_stem)
    submissions = []
    faults: list[str] = []
    for name, path in files.items():
        try:
            submission = replace(
                common,
                id=ids[name],
                place=str(path),
                document=Upload.of_file(path) if documents else None,
                key=answer_keys.of(name, path) if documents else Upload.of_file(path),
                schema=schema_files.of(name, path),
                instructions=instruction_files.of(name, path),
            )
            submissions.append(submission)
        except InputError as error:
            faults.extend(error.messages)
    if faults:
        raise InputError(*faults, "Nothing was added.")
    if unused := sorted(map(str, answer_keys.unused)):
        warn(f"Keys that match no document were not added: {listed(unused)}.")
    return submissions


def _ids(names: Collection[str], stem: Callable[[str], str]) -> dict[str, str]:
    """A file's id is its stem, or its whole name where two stems are alike."""
    uses = Counter(folded(stem(name)) for name in names)
    return {
        name: portable_id(name if uses[folded(stem(name))] > 1 else stem(name)) for name in names
    }


def _key_stem(name: str) -> str:
    return _KEY_MARK.sub("", _stem(name))


def _bare(name: str) -> str:
    return without_extension(_stem(name))


def _files(location: Path) -> dict[str, Path]:
    return {location.name: location} if location.is_file() else files_under(location)


def _stem(name: str) -> str:
    return name.removesuffix(Path(name).suffix)
