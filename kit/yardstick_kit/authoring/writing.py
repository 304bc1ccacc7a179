"""Write-once changes that survive a kill at any point.

A change is staged outside the three trees, sealed with a journal by one rename, moved into place,
and becomes part of the kit when `checksums.txt` is replaced. The next writer finishes any change
that was sealed, and discards any that was not.
"""

import os
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from yardstick_kit.core.checksums import format_checksums
from yardstick_kit.core.errors import InputError, IntegrityError
from yardstick_kit.core.journal import JOURNAL, sealed_changes, sealed_folder
from yardstick_kit.core.kit import Kit
from yardstick_kit.core.paths import CHECKSUMS, WORK_FOLDER, is_portable, sha256
from yardstick_kit.core.reporting import tell

RECORDING = "record-"
"""How the workspace of a recording is named, before the id of its system."""
_KIT_LOCK = "kit"
_QUIET_WAIT_SECONDS = 2
# Past this many files, syncing the whole disk once is faster.
_FILES_SYNCED_SINGLY = 200


class Change:
    """New files that join the kit together or not at all."""

    def __init__(self, folder: Path, *, durable: bool = True) -> None:
        self.hashes: dict[str, str] = {}
        self.folder = folder
        """Where the files are staged."""
        self._durable = durable
        self._made_folders: set[str] = set()
        self._needs_sync = False

    def write(self, path: str, data: bytes) -> str:
        """Put the bytes on disk at once, and return `path`."""
        if not is_portable(path) or path in self.hashes:
            raise ValueError(f"not a new, portable kit path: {path}")
        if (parent := path.rpartition("/")[0]) not in self._made_folders:
            (self.folder / parent).mkdir(parents=True, exist_ok=True)
            self._made_folders.add(parent)
        self._needs_sync = len(self.hashes) >= _FILES_SYNCED_SINGLY and hasattr(os, "sync")
        _write(f"{self.folder}/{path}", data, durable=self._durable and not self._needs_sync)
        self.hashes[path] = sha256(data)
        return path

    def write_journal(self) -> None:
        """List the change's files, once they are all safely on disk."""
        if self._durable and self._needs_sync:
            os.sync()
        _write(self.folder / JOURNAL, format_checksums(self.hashes), durable=self._durable)


class ChangeInMemory(Change):
    """New files for `Kit.unwritten`, which are never staged."""

    def __init__(self) -> None:
        super().__init__(Path())
        self.files: dict[str, bytes] = {}

    def write(self, path: str, data: bytes) -> str:
        self.files[path] = data
        return path


class Workspace:
    """A staging area that one process holds. Its threads may stage changes side by side."""

    def __init__(self, kit: Kit, folder: Path) -> None:
        self._root = kit.location
        self._durable = kit.durable
        self._folder = folder

    @contextmanager
    def change(self) -> Iterator[Change]:
        """Stage a change, and seal it unless the block raises. `commit` then moves it in."""
        name = f"{time.time_ns()}-{uuid.uuid4().hex[:8]}"
        folder = self._folder / name
        folder.mkdir(parents=True)
        try:
            change = Change(folder, durable=self._durable)
            yield change
            if change.hashes:
                _refuse_overwriting(self._root, change.hashes)
                change.write_journal()
                sealed_folder(self._root).mkdir(exist_ok=True)
                folder.rename(sealed_folder(self._root) / name)
        finally:
            shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def changing(kit: Kit) -> Iterator[Change]:
    """One change, made while no other writer runs, and committed at the end of the block."""
    with _kit_lock(kit):
        _commit_sealed(kit)
        with _cleared_workspace(kit, _KIT_LOCK).change() as change:
            yield change
        _commit_sealed(kit)


@contextmanager
def workspace(kit: Kit, name: str, busy_message: str) -> Iterator[Workspace]:
    """Hold the workspace `name` for many changes, while writers under other names go on."""
    lock = _lock(kit, name)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise InputError(busy_message) from None
    try:
        commit(kit)
        yield _cleared_workspace(kit, name)
    finally:
        lock.release()


def is_held(kit: Kit, prefix: str) -> bool:
    """Whether a running command holds a workspace whose name starts with `prefix`."""
    for path in (kit.location / WORK_FOLDER).glob(f"{prefix}*.lock"):
        try:
            with FileLock(path, timeout=0):
                continue
        except Timeout:
            return True
    return False


def commit(kit: Kit) -> None:
    """Move every sealed change into the kit. It rewrites `checksums.txt`, so batch the calls."""
    with _kit_lock(kit):
        _commit_sealed(kit)


def _commit_sealed(kit: Kit) -> None:
    kit.refresh()
    if kit.checksums.problems:
        raise IntegrityError(f"{kit.location / CHECKSUMS} is damaged. Run `yardstick-kit verify`.")
    changes = sealed_changes(kit.location)
    if not changes:
        return
    hashes = dict(kit.hashes)
    for folder, added in changes.items():
        _move_in(kit, folder, added)
        hashes.update(added)
    scratch = kit.location / WORK_FOLDER / CHECKSUMS
    scratch.unlink(missing_ok=True)
    _write(scratch, format_checksums(hashes), durable=kit.durable)
    scratch.replace(kit.location / CHECKSUMS)
    kit.refresh()
    for folder in changes:
        shutil.rmtree(folder)


def _move_in(kit: Kit, staged: Path, added: dict[str, str]) -> None:
    for folder in {path.rpartition("/")[0] for path in added}:
        if not (kit.location / folder).resolve().is_relative_to(kit.location.resolve()):
            raise IntegrityError("lies behind a link. Run `yardstick-kit verify`.", path=folder)
        (kit.location / folder).mkdir(parents=True, exist_ok=True)
    for path, file_hash in added.items():
        target = f"{kit.location}/{path}"
        if os.path.lexists(target):
            kit.read_expecting(path, file_hash)  # Moved before a kill; anything else is refused.
        else:
            os.rename(f"{staged}/{path}", target)  # noqa: PTH104 (a Path costs more than this)


def _refuse_overwriting(root: Path, hashes: dict[str, str]) -> None:
    for path in hashes:
        if os.path.lexists(f"{root}/{path}"):
            raise IntegrityError(
                f"{root / path}: exists, and a kit's files are never overwritten. "
                "If it is a stray file, move it away."
            )


@contextmanager
def _kit_lock(kit: Kit) -> Iterator[None]:
    lock = _lock(kit, _KIT_LOCK)
    try:
        lock.acquire(timeout=_QUIET_WAIT_SECONDS)
    except Timeout:
        tell("Waiting for another command that is writing to this kit.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _lock(kit: Kit, name: str) -> FileLock:
    if kit.shipped or not kit.location.is_dir():
        raise InputError(
            f"Cannot write to {kit.label}. Name a kit's folder with --kit, "
            "or start one with `yardstick-kit init DIR`."
        )
    folder = kit.location / WORK_FOLDER
    folder.mkdir(exist_ok=True)
    return FileLock(folder / f"{name}.lock")


def _cleared_workspace(kit: Kit, name: str) -> Workspace:
    folder = kit.location / WORK_FOLDER / "staging" / name
    shutil.rmtree(folder, ignore_errors=True)
    return Workspace(kit, folder)


def _write(target: Path | str, data: bytes, *, durable: bool) -> None:
    with open(target, "xb") as file:  # noqa: PTH123 (a Path costs more than writing a small file)
        file.write(data)
        if durable:
            file.flush()
            os.fsync(file.fileno())
