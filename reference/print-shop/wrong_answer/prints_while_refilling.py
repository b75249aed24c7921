def solution(pages: int, seconds: list[int], tray: int, refill: int) -> int:
    def printed(time: int, each: int) -> int:
        trays, left = divmod(time, tray * each + refill)
        return trays * tray + left // each

    too_soon, enough = 0, pages * (seconds[0] + refill)
    while enough - too_soon > 1:
        middle = (too_soon + enough) // 2
        if sum(printed(middle, each) for each in seconds) >= pages:
            enough = middle
        else:
            too_soon = middle
    return enough
