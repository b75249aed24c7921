def solution(pay: list[int], most: int) -> int:
    days = ["-"] * len(pay)
    for day in sorted(range(len(pay)), key=lambda day: -pay[day]):
        days[day] = "w"
        if "w" * (most + 1) in "".join(days):
            days[day] = "-"
    return sum(amount for amount, day in zip(pay, days) if day == "w")
