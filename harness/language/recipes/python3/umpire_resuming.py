"""Makes up for what resuming changes in a game.

A copy's CPU clock starts anew, the wall clock runs on while it is paused, and a draw is shared by many games.
"""
from __future__ import annotations

import os
import random
import sys
import time
from types import MethodType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


def is_the_time(seed: object, now: float) -> bool:
    return isinstance(seed, (int, float)) and any(now - 60 < seed // unit <= now for unit in (1, 10**3, 10**6, 10**9))


class GameSoFar:
    """Made before the solution is loaded, since that may import these functions by name."""

    def __init__(self) -> None:
        self.earlier_seconds = 0.0
        self.paused_seconds = 0.0
        self.wall_clock_readings = 0
        self.has_drawn = False
        self.unseeded_state: object = random.getstate()
        self.own_seconds = time.process_time
        self.true_time, self.true_monotonic = time.time, time.monotonic
        for name in ("time", "monotonic", "perf_counter"):
            vars(time)[name] = self.without_pauses(vars(time)[name], float)
            vars(time)[name + "_ns"] = self.without_pauses(vars(time)[name + "_ns"], lambda seconds: int(seconds * 1e9))
        for name in ("process_time", "thread_time"):
            vars(time)[name] = self.seconds
            vars(time)[name + "_ns"] = lambda: int(self.seconds() * 1e9)
        vars(os)["urandom"] = vars(random)["_urandom"] = self.noting_draws(os.urandom)
        vars(os)["times"] = self.noting_draws(os.times)
        self.unseen_clocks = {"resource", "datetime"} - sys.modules.keys()
        setattr(random.Random, "seed", self.noting_seeds(random.Random.seed))
        vars(random)["seed"] = vars(random)["_inst"].seed

    def seconds(self) -> float:
        return self.earlier_seconds + self.own_seconds()

    def without_pauses(self, clock: Callable[[], float], in_its_unit: Callable[[float], float]) -> Callable[[], float]:
        # A method, since a plain function that is kept in a class would be handed its instance.
        def read(game: GameSoFar) -> float:
            game.wall_clock_readings += 1
            return clock() - in_its_unit(game.paused_seconds)
        return MethodType(read, self)

    def noting_draws(self, draw: Callable[..., Any]) -> Callable[..., Any]:
        def noted(*arguments: Any) -> Any:
            self.has_drawn = True
            return draw(*arguments)
        return noted

    def noting_seeds(self, usual: Callable[..., None]) -> Callable[..., None]:
        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            self.has_drawn = self.used_chance() or a is None or is_the_time(a, self.true_time() - self.paused_seconds)
            if generator is vars(random)["_inst"]:
                self.unseeded_state = None
            usual(generator, a, version)
        return seed

    def used_chance(self, has_ended: bool = False) -> bool:
        if has_ended and self.wall_clock_readings == 1:  # It takes two to measure a time, so that was for a draw.
            return True
        if not self.unseen_clocks.isdisjoint(sys.modules):  # Their time does not go on from where a game was paused.
            return True
        return self.has_drawn or self.unseeded_state not in (None, random.getstate())

    def go_on_in_copy(self, pause: Callable[[], None]) -> None:
        seconds, paused_at = self.seconds(), self.true_monotonic()
        pause()
        self.earlier_seconds = seconds - self.own_seconds()
        self.paused_seconds += self.true_monotonic() - paused_at
