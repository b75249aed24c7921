"""Makes up for what resuming changes in a game: a copy's CPU clock starts anew, and a draw is shared by many games."""
from __future__ import annotations

import os
import random
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


def is_the_time(seed: object) -> bool:
    now = time.time()
    return isinstance(seed, (int, float)) and any(now - 60 < seed // unit <= now for unit in (1, 10**3, 10**6, 10**9))


class GameSoFar:
    """Made before the solution is loaded, since that may import these functions by name."""

    def __init__(self) -> None:
        self.earlier_seconds = 0.0
        self.has_drawn = False
        self.unseeded_state: object = random.getstate()
        self.own_seconds = time.process_time
        for name in ("process_time", "thread_time"):
            vars(time)[name] = self.seconds
            vars(time)[name + "_ns"] = lambda: int(self.seconds() * 1e9)
        vars(os)["urandom"] = vars(random)["_urandom"] = self.noting_draws(os.urandom)
        setattr(random.Random, "seed", self.noting_seeds(random.Random.seed))
        vars(random)["seed"] = vars(random)["_inst"].seed

    def seconds(self) -> float:
        return self.earlier_seconds + self.own_seconds()

    def noting_draws(self, draw: Callable[[int], bytes]) -> Callable[[int], bytes]:
        def urandom(size: int) -> bytes:
            self.has_drawn = True
            return draw(size)
        return urandom

    def noting_seeds(self, usual: Callable[..., None]) -> Callable[..., None]:
        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            self.has_drawn = self.used_chance() or a is None or is_the_time(a)
            if generator is vars(random)["_inst"]:
                self.unseeded_state = None
            usual(generator, a, version)
        return seed

    def used_chance(self) -> bool:
        return self.has_drawn or self.unseeded_state not in (None, random.getstate())

    def go_on_in_copy(self, pause: Callable[[], None]) -> None:
        seconds = self.seconds()
        pause()
        self.earlier_seconds = seconds
