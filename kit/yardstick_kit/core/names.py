"""File names as people and other systems spell them: any case, any Unicode form, either slash."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from yardstick_kit.core.errors import InputError
from yardstick_kit.core.paths import is_litter

# Of documents, of answers, and the words that mark a key, as in scan.gold.json.
_EXTENSION = re.compile(
    r"(?<=.)\.(?:pdf|png|jpe?g|tiff?|gif|bmp|webp|heic|docx?|xlsx?|csv|tsv|html?|xml|eml|txt|md"
    r"|jsonl?|gold|expected|truth|key|answers?|labels?|gt|output|out|pred|result)$",
    re.IGNORECASE,
)


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def has_extension(name: str) -> bool:
    return bool(_EXTENSION.search(name))


def without_extension(name: str) -> str:
    """`scan.gold.json` and `scan.pdf` are both `scan`, and `INV.001` stays."""
    while ending := _EXTENSION.search(name):
        name = name[: ending.start()]
    return name


def name_forms(name: str) -> list[str]:
    """What a name may stand for, the closest first: without its folder, extensions or zeros."""
    forms = [_plain(name)]
    while has_extension(forms[-1]):
        forms.append(_EXTENSION.sub("", forms[-1]))
    if len(forms) > 1 and "/" in forms[0]:
        forms += [form.rpartition("/")[2] for form in forms]
    if re.fullmatch(r"[0-9]+(?:\.0+)?", forms[-1]):  # A spreadsheet turns 00123 into 123.
        forms.append(forms[-1].partition(".")[0].lstrip("0") or "0")
    return forms


def title_forms(title: str) -> list[str]:
    """The names by which a document with this title is found."""
    file = PurePosixPath(_plain(title))
    return [*name_forms(title), file.name, file.stem]


class NameIndex:
    """Finds the documents that a file's name or a table's cell means."""

    def __init__(self, titles: Mapping[str, str]) -> None:
        """`titles` gives each document's title by its id."""
        self.ids = list(titles)
        self._owners: dict[str, set[str]] = {}
        exact: dict[str, set[str]] = {}
        for document, title in titles.items():
            exact.setdefault(_plain(title), set()).add(document)
            for form in (*title_forms(title), *name_forms(document)):
                self._owners.setdefault(form, set()).add(document)
        self._owners |= exact | {_plain(document): {document} for document in titles}

    def exact_owners(self, name: str) -> set[str]:
        """Like `owners`, without shortening the name."""
        return self._owners.get(_plain(name), set())

    def owners(self, name: str) -> set[str]:
        """The ids that fit the name best. An id wins over a title, and that over a part of one."""
        return next(filter(None, map(self._owners.get, name_forms(name))), set())


def _plain(name: str) -> str:
    plain = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(plain.replace("\\", "/").split())


def files_under(folder: Path) -> dict[str, Path]:
    """Every file by its path from `folder`, sorted, without litter and hidden files."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such file or folder. Check the path.")
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path
        for name, path in sorted(found.items())
        if path.is_file() and not is_litter(name) and "/." not in f"/{name}"
    }


def find_file(base: Path, typed: str) -> Path | None:
    """The file that a typed path means, if exactly one does."""
    if (base / typed).is_file():
        return base / typed
    path = base
    for part in Path(typed.replace("\\", "/")).parts:
        if (path / part).exists():
            path /= part
            continue
        siblings = path.iterdir() if path.is_dir() else ()
        matches = [sibling for sibling in siblings if folded(sibling.name) == folded(part)]
        if len(matches) != 1:
            return None
        path = matches[0]
    return path if path.is_file() else None
