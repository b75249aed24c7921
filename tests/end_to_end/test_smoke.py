"""A short way through each part that has threads. CI runs these under the sanitizers too."""
from concurrent.futures import ThreadPoolExecutor

from driving import grade, write
from guessing import guessing_game, halving
from serving import RIGHT, WRONG_AT_400, code


def test_a_grade_and_a_sweep(double, tmp_path):
    result = grade(double, write(tmp_path / "a.py", WRONG_AT_400), "--exhaustive", "-j", 4)
    assert (result["verdict"], result["sweep"]["failed"]) == ("WA", 601)


def test_a_sweep_of_resumed_games(tmp_path):
    result = grade(guessing_game(tmp_path / "p", 16), write(tmp_path / "a.c", halving("c")), "--exhaustive", "-j", 3)
    assert (result["verdict"], result["sweep"]["run"]) == ("AC", 16)


def test_a_hosted_test_in_which_everyone_acts_at_once(launch, tmp_path, double):
    server = launch("host", tmp_path / "test", "--problems", double, "--port", 0, "-j", 3)
    people = [server.join(f"Player {n}") for n in range(6)]
    server.post("/host/start")

    def take_part(person):
        events = person.events("/tests/mine/events")
        path = "/tests/mine/problems/double"
        person.post(path + "/attempts", **code(WRONG_AT_400))
        person.post(path + "/stop")
        number = person.post(path + "/attempts", **code(RIGHT))["number"]
        person.post(path + "/run", **code(RIGHT))
        next(events)
        return person.graded("/tests/mine", number)["verdict"]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(take_part, people)) == ["AC"] * 6
    server.post("/host/end")
    server.until("/host", lambda state: state["ungraded"] == 0)
    assert [row["total"] for row in server.get("/scoreboard")] == [100] * 6


def test_a_grade_on_a_worker(farm, double, tmp_path):
    farm.worker("one", "-j", 2)
    assert grade(double, write(tmp_path / "a.py", RIGHT), "--nats", farm.url)["worker"] == "one"
