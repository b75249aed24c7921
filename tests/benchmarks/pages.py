"""How fast the page is: for one learner, and for a hundred participants who submit at once."""
import json
import os
import statistics
import subprocess
import sys
import threading
import time
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from measuring import BUILD, REFERENCE, ROOT, Word, seconds_of, show
from workloads import put

PEOPLE = 100
DART = next((REFERENCE / "dart/accepted").glob("*.py")).read_text()
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))

# From the click until the new result has been painted.
TIME_A_RUN = """
const [done, earlier, began] = [arguments[0], document.querySelector('.headline'), performance.now()];
new MutationObserver((_, observer) => {
  if ([null, earlier].includes(document.querySelector('.headline'))) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => done((performance.now() - began) / 1000)));
}).observe(document.body, {childList: true, subtree: true});
[...document.querySelectorAll('.console button')].find((one) => one.innerText === 'Run').click();
"""


# From the key until the list has been painted.
TIME_A_KEY = """
const [words, done, box, began] = [...arguments, document.querySelector('[type=search]'), performance.now()];
box.value = words;
box.dispatchEvent(new Event('input'));
requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
"""


@contextmanager
def running(*arguments: Word) -> Iterator[str]:
    """Gives the link that it prints, and ends it as a crash would."""
    with subprocess.Popen([BUILD / "umpire", *map(str, arguments)], stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def opened(link: str, path: str, body: dict[str, str] | None = None, method: str | None = None) -> Any:
    origin, token = link.split("/#token=")
    data = None if body is None else json.dumps(body).encode()
    return DIRECT.open(urllib.request.Request(origin + path, data, {"Authorization": "Bearer " + token}, method=method))


def call(link: str, path: str, body: dict[str, str] | None = None, method: str | None = None) -> Any:
    with opened(link, "/api" + path, body, method) as response:
        return json.load(response)


def page(work: Path) -> None:
    sys.path.append(str(ROOT / "tests/end_to_end"))
    browsing = __import__("browsing")
    folder = work / "session"
    seconds_of(BUILD / "umpire", "practice", "start", folder, "--problems", "dart")
    with running("serve", folder, "--port", 0, "--no-browser") as link, browsing.page_at(link) as shown:
        shown.find("a.session").click()
        for language, extension in (("python3", "py"), ("cpp", "cpp")):
            put(folder / f"dart/solution.{extension}", next(REFERENCE.glob(f"dart/accepted/*.{extension}")).read_text())
            shown.choose(language)
            time.sleep(2)
            terminal = ("env", "-C", folder, BUILD / "umpire", "practice", "test")
            pairs = [(shown.driver.execute_async_script(TIME_A_RUN), seconds_of(*terminal)) for _ in range(16)][1:]
            shown.sees("7 of 7 passed")
            times = [1000 * statistics.median(pair[side] for pair in pairs) for side in (0, 1)]
            show(f"Run in the page - practice test, {language}, ms", 1000 * statistics.median(a - b for a, b in pairs),
                 f"{times[0]:.0f} ms - {times[1]:.0f} ms", at_most=100)


def search(work: Path) -> None:
    sys.path.append(str(ROOT / "tests/end_to_end"))
    browsing = __import__("browsing")
    os.environ["XDG_DATA_HOME"] = str(work / "searched")
    for number in range(1000, 11_000):
        put(work / f"many/solved/{number}/problem.json",
            json.dumps({"title": f"가장 긴 수열 {number % 97}", "tags": [f"태그 {number % 200}", f"태그 {number % 7}"]}))
    seconds_of(BUILD / "umpire", "library", "add", work / "many")
    with running("serve", work / "home", "--port", 0, "--no-browser") as link, browsing.page_at(link) as shown:
        shown.sees("of 10,0")
        typed = [words[:end] for words in ("가장 긴수열 42", "boj:1920", "10999") for end in range(len(words) + 1)]
        times = [shown.driver.execute_async_script(TIME_A_KEY, words) for words in 3 * typed]
        assert shown.text(".problems small") == "boj:10999"
        show("a key in the search over 10,000 problems, slowest, ms", max(times),
             f"median {statistics.median(times):.0f} ms, of {len(times)} keys", at_most=50)
        began = time.perf_counter()
        call(link, "/home")
        show("listing them for the page, seconds", time.perf_counter() - began, "")


def follow(link: str) -> None:
    """As an open page does."""
    try:
        with opened(link, "/api/tests/mine/events") as stream:
            for _ in stream:
                pass
    except OSError:
        pass  # The server is killed on purpose.


def submit(link: str, key: str) -> float:
    began = time.perf_counter()
    # The comment makes each text a build of its own.
    attempt = {"language": "python3", "text": f"{DART}# {link} {key}", "key": key}
    call(link, "/tests/mine/problems/dart/attempts", attempt)
    return time.perf_counter() - began


def try_to_submit(link: str) -> bool:
    try:
        return submit(link, "second") > 0
    except OSError:
        return False


def browse(link: str, offset: float, enough: threading.Event) -> list[float]:
    """Each second, one of the requests that a person's page makes."""
    solution = "/tests/mine/problems/dart/solutions/python3"
    times: list[float] = []
    version = call(link, solution)["version"]
    time.sleep(offset)
    while not enough.wait(1):
        kind, began = len(times) % 4, time.perf_counter()
        if kind == 0:
            version = call(link, solution, {"text": f"{DART}# {began}", "base": version}, "PUT")["version"]
        else:
            opened(link, ("/api/scoreboard", "/api/tests/mine/problems", "/page.js")[kind - 1]).read()
        times.append(time.perf_counter() - began)
    return times


def percentile_ms(times: list[float]) -> float:
    return 1000 * statistics.quantiles(times, n=20)[-1]


def crowd(work: Path) -> None:
    folder = work / "hosted"

    def grades() -> dict[Path, int]:
        return {file: file.stat().st_mtime_ns for file in folder.glob(".umpire-host/**/result.json")}

    with ThreadPoolExecutor(3 * PEOPLE) as pool:
        with running("host", folder, "--problems", "dart", "--port", 0) as host:
            invitation = call(host, "/host")["join_link"]
            links = [host.split("=")[0] + "=" + call(invitation, "/join", {"name": f"p{number}"})["token"]
                     for number in range(PEOPLE)]
            call(host, "/host/start", {})
            for link in links:
                pool.submit(follow, link)
            enough = threading.Event()
            browsing = [pool.submit(browse, link, i / PEOPLE, enough) for i, link in enumerate(links)]
            began = time.perf_counter()
            acknowledged = list(pool.map(submit, links, ["first"] * PEOPLE))
            while call(host, "/host")["ungraded"] > PEOPLE // 2:
                time.sleep(1)
            half_seconds = time.perf_counter() - began
            enough.set()
            answers = [seconds for one in browsing for seconds in one.result()]
            cut_off = [pool.submit(try_to_submit, link) for link in links]
            cut_off[PEOPLE // 4].result()
        confirmed = [one.result() for one in cut_off]
        before = grades()
        assert before
        with running("host", folder) as host:
            kept = [len(call(link, "/tests/mine")["attempts"]) for link in links]
            list(pool.map(submit, links, ["second"] * PEOPLE))
            while call(host, "/host")["ungraded"] > 0:
                time.sleep(1)
            verdicts = [attempt["verdict"] for attempt in call(host, "/host/attempts")]
    after = grades()
    show("Pages while 100 attempts are graded, 95th percentile, ms", percentile_ms(answers),
         f"{len(answers)} requests, median {1000 * statistics.median(answers):.0f} ms", at_most=200)
    show("Acknowledging 100 at once, 95th percentile, ms", percentile_ms(acknowledged),
         f"half were graded in {half_seconds:.0f} s")
    show("Attempts lost to kill -9", sum(count < 1 + is_sure for count, is_sure in zip(kept, confirmed)),
         f"{PEOPLE + sum(confirmed)} acknowledged, {len(before)} graded by then", at_most=0)
    repeated = sum(after[file] != moment for file, moment in before.items()) + abs(len(verdicts) - 2 * PEOPLE)
    show("Attempts kept or graded twice", repeated, f"{len(verdicts)} in the end", at_most=0)
    show("Attempts with a wrong verdict", len(verdicts) - verdicts.count("AC"), "", at_most=0)
