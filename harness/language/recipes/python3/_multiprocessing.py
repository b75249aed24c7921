"""Stands in for the module of this name, whose locks need shared memory. A solution is one process, so a thread's
locks do as well, and `multiprocessing.pool.ThreadPool` works."""
from __future__ import annotations

import threading

flags: dict[str, int] = {}


def sem_unlink(name: str) -> None:
    """These locks have no names to remove."""


class SemLock:
    SEM_VALUE_MAX = 2**31 - 1
    handle = 0
    name = None

    def __init__(self, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> None:
        self.kind, self.maxvalue = kind, maxvalue
        self.value, self.held, self.owner = value, 0, 0
        self.changed = threading.Condition()

    def acquire(self, block: bool = True, timeout: float | None = None) -> bool:
        with self.changed:
            if not self.is_reentered():
                if not self.changed.wait_for(lambda: self.value > 0, timeout if block else 0):
                    return False
                self.value -= 1
            self.held += 1
            self.owner = threading.get_ident()
            return True

    def release(self) -> None:
        with self.changed:
            self.held -= 1
            if self.kind == 0 and self.held > 0:
                return
            if self.value >= self.maxvalue:
                raise ValueError("semaphore or lock released too many times")
            self.value += 1
            self.changed.notify()

    def is_reentered(self) -> bool:
        return self.kind == 0 and self._is_mine()

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *details: object) -> None:
        self.release()

    def _is_mine(self) -> bool:
        return self.held > 0 and self.owner == threading.get_ident()

    def _count(self) -> int:
        return self.held

    def _get_value(self) -> int:
        return self.value

    def _is_zero(self) -> bool:
        return self.value == 0
