from itertools import product


def solution(pay: list[int], most: int) -> int:
    schedules = ("".join(days) for days in product("-w", repeat=len(pay)))
    return max(sum(amount for amount, day in zip(pay, schedule) if day == "w")
               for schedule in schedules if "w" * (most + 1) not in schedule)
