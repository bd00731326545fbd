"""The file of `-o`, written so that no error, signal or full disk harms what it held before."""

from __future__ import annotations

import errno
import os
import stat
import sys
from contextlib import suppress

from cydoku._cli.output import FOR_WRITING, Output
from cydoku._cli.stopping import on_exit, signals_held


def _require_unlocked(name: str) -> None:
    """Refuse a file that a spreadsheet has locked, before the work and not after it."""
    try:
        os.close(os.open(name, FOR_WRITING))
    except PermissionError:
        cause = "it cannot be written; is it open in another program?"
        raise PermissionError(errno.EACCES, cause) from None


class Replacement(Output):
    """A temporary file whose content takes a regular file's place if the `with` block completes.

    Renaming it is atomic. But that would lose other links to the file, or its owner, and a folder
    may not allow it; then the content is copied in.
    """

    def __init__(self, name: str) -> None:
        existing = os.stat(name) if os.path.exists(name) else None
        if existing and not os.access(name, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if existing and sys.platform == "win32":
            _require_unlocked(name)
        self._target = os.path.realpath(name)
        self._may_rename = not existing or existing.st_nlink == 1
        self._temporary = ""  # while there is one to remove
        self._is_open = True
        on_exit(self._remove)
        mode = 0o600 if existing else 0o666
        try:
            descriptor = self._create(os.path.dirname(self._target), mode)
        except OSError:
            if not existing:
                raise
            from tempfile import gettempdir

            descriptor, self._may_rename = self._create(gettempdir(), mode), False
        super().__init__(name, descriptor)
        self.replaced = existing
        if existing and self._may_rename:
            self._may_rename = self._take_attributes(existing)

    def _create(self, folder: str, mode: int) -> int:
        self._temporary = os.path.join(folder, f".cydoku-{os.urandom(6).hex()}.tmp")
        return os.open(self._temporary, FOR_WRITING | os.O_CREAT | os.O_EXCL, mode)

    def _take_attributes(self, existing: os.stat_result) -> bool:
        """Give the temporary file the owner, mode and attributes of the old one, if it can."""
        try:
            if (self._status.st_uid, self._status.st_gid) != (existing.st_uid, existing.st_gid):
                os.chown(self._temporary, existing.st_uid, existing.st_gid)
            os.chmod(self._temporary, stat.S_IMODE(existing.st_mode))
            names = []
            with suppress(AttributeError, OSError):
                names = os.listxattr(self._target)
            for name in names:  # such as access lists
                os.setxattr(self._temporary, name, os.getxattr(self._target, name))
        except OSError:
            return False
        return True

    def complete(self) -> None:
        if self.is_withdrawn:
            return
        super().complete()
        try:
            os.fsync(self.descriptor)  # Or a power cut could leave the new name on no content.
            self._close()
            self._commit()
        except OSError as failure:
            failure.filename = self.name
            if isinstance(failure, PermissionError):  # It was locked meanwhile.
                failure.strerror = f"{failure.strerror}; the results are in {self._temporary}"
                self._temporary = ""
            raise

    def abandon(self) -> None:
        super().abandon()
        self._close()  # Windows removes no open file.
        self._remove()

    def _close(self) -> None:
        if self._is_open:
            self._is_open = False
            os.close(self.descriptor)

    def _remove(self) -> None:
        with suppress(FileNotFoundError):
            os.unlink(self._temporary)

    def _commit(self) -> None:
        """Put the temporary file's content in the target's place."""
        try:
            if self._may_rename:
                return os.replace(self._temporary, self._target)
        except OSError:  # The file may be a mount point.
            if not self.replaced:
                raise
        with signals_held():  # Half a copy is no use.
            return self._copy()

    def _copy(self) -> None:
        """Copy the content into the target.

        The part beyond the target's end goes first, so that a full disk shows before any of it
        changes.
        """
        from shutil import copyfileobj

        with (
            open(self._temporary, "rb") as new,
            open(os.open(self._target, FOR_WRITING), "wb", buffering=0) as old,
        ):
            size = new.seek(old.seek(0, os.SEEK_END))
            try:
                with open(old.fileno(), "wb", closefd=False) as tail:
                    copyfileobj(new, tail)
            except OSError:
                old.truncate(size)
                raise
            new.seek(old.seek(0))
            with open(old.fileno(), "wb", closefd=False) as whole:
                copyfileobj(new, whole)
            old.truncate()
            os.fsync(old.fileno())
