"""Interrupt the writing of a learner's files, and see what is left."""

import io
import itertools
import os
from datetime import date
from unittest.mock import Mock

from bestfit.records import update

BACKUP = f"old-lessons-{date.today()}"


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("[!.]*.*")}


class Killed(BaseException):
    pass


def fail_at(step, failure, patch):
    """Make one file operation fail. After a kill, so does every later one: nothing is tidied."""
    steps, failed = itertools.count(), []

    def faulty(operation):
        def run(*arguments, **options):
            if next(steps) == step or (failed and failure is Killed):
                failed.append(operation)
                raise failure
            return operation(*arguments, **options)

        return run

    class File(io.FileIO):
        def write(self, data):  # in two halves, either of which may fail
            middle = len(data) // 2
            return sum(map(faulty(super().write), [data[:middle], data[middle:]]))

    def open_file(path, mode="r", *arguments, real=io.open, **options):
        return real(path, mode, *arguments, **options) if "r" in mode else File(path, mode)

    patch.setattr(io, "open", faulty(open_file))
    patch.setattr(update, "FileLock", lambda _: Mock())  # a real kill would release it
    for name in ("mkdir", "rename", "replace", "link", "unlink", "fsync", "utime"):
        patch.setattr(os, name, faulty(getattr(os, name)))
    return failed
