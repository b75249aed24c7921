def solution(presses: str) -> int:
    shown, amount, sign = 0, 0, 1
    for symbol in presses:
        if symbol == "-":
            sign = -1
        elif symbol.isdigit():
            amount = 10 * amount + int(symbol)
        else:
            shown = max(0, shown + sign * amount * {"h": 3600, "m": 60, "s": 1}[symbol])
            amount = 0
    return shown
