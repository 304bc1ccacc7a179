"""The verdict files of a kit, and the manifest that takes them."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from yardstick_kit.core.formats.base import encode
from yardstick_kit.core.formats.manifest import Manifest
from yardstick_kit.core.formats.verdicts import VERDICTS_FOLDER, VerdictFile, verdict_paths
from yardstick_kit.core.kit import Kit


def verdict_hashes(kit: Kit) -> dict[str, str]:
    """The hash of each verdict file by its path, oldest first."""
    return {path: kit.hashes[path] for path in verdict_paths(kit.hashes)}


def with_verdicts(manifest: Manifest, hashes: Mapping[str, str]) -> Manifest:
    """The manifest with these verdict files. A run takes all, so none can be passed over."""
    return replace(
        manifest,
        verdicts=list(hashes),
        files=dict(sorted({**manifest.files, **hashes}.items())),
        history={path: it for path, it in manifest.history.items() if path not in hashes},
    )


def numbered(kit: Kit, files: Iterable[VerdictFile]) -> dict[str, bytes]:
    """New verdict files by the paths that they get."""
    first = len(verdict_hashes(kit)) + 1
    return {
        f"{VERDICTS_FOLDER}{number:04}.json": encode(file)
        for number, file in enumerate(files, start=first)
    }
