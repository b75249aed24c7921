"""What goes wrong in a room: lost replies, a host's slips, a server that stops."""
import csv

import pytest
from browsing import page_at
from selenium.webdriver import Keys
from serving import RIGHT, code


@pytest.fixture
def host(launch, tmp_path, double):
    return lambda problems=double, port=0: launch("host", tmp_path / "test", "--problems", problems, "--port", port)


def link_of(server, person):
    return f"http://127.0.0.1:{server.port}/#token={person.token}"


def test_a_participant_reads_the_newest_announcement_and_gets_an_unsaved_draft_back(host):
    server = host()
    link = link_of(server, server.join("가온"))
    server.post("/host/start")
    with page_at(link) as page:
        for text in "older", "newer":
            server.post("/host/announce", text=text)
        page.sees("newer\n\nFrom the host older", ".banners")
        page.choose("cpp")
        page.sees("solution.cpp")
        server.kill()
        page.write_code("// typed meanwhile")
        page.sees("Not saved")
        page.driver.get("about:blank")
        host(port=server.port)
        page.driver.get(link)
        page.sees("// typed meanwhile", ".editor")
        page.sees("Saved", ".saving")


def test_a_scoreboard_of_seven_problems_keeps_its_names_on_a_phone(host):
    server = host("timer,robot,shifts,late-books,club-visits,best-sellers,dart")
    server.join("Team Blackbird")
    with page_at(server.link) as page:
        page.resize(360, 700)
        assert page.find(".scoreboard bdi").size["height"] < 30


def test_the_host_adds_time_takes_it_back_and_stays_the_host(host):
    server = host()
    join_link = server.post("/host/start")["join_link"]
    with page_at(server.link) as page:
        page.click("Add time")
        page.find("dialog input:focus")
        page.press("5")
        page.press(Keys.ENTER)
        page.sees("95 min")
        page.click("Take back 5 min")
        page.sees("90 min")
        page.driver.get(join_link)
        page.sees("this tab stays the host's")
        page.click("End the test")
        page.click("End it")
        page.sees("The test has ended")
        page.driver.switch_to.new_window("tab")
        page.driver.get(join_link)
        page.sees("The test is over")
        assert not page.find("[name=name]").is_displayed()


# The server gets the first request, and the page never hears of it.
LOSE_A_REPLY = """
const real = window.fetch;
window.fetch = async (...all) => { window.fetch = real; await real(...all); throw new TypeError('lost'); };
"""


def test_a_join_can_be_repeated_and_the_host_can_rename_and_remove(host):
    server = host()
    other = server.join("나래")
    server.post("/host/start")
    other.graded("/tests/mine", other.post("/tests/mine/problems/double/attempts", **code(RIGHT))["number"])
    with page_at(server.get("/host")["join_link"]) as page:
        page.paste("[name=name]", "가온")
        page.driver.execute_script(LOSE_A_REPLY)
        page.click("Join")
        page.sees("does not answer")
        page.click("Join")
        page.sees("def solution", ".editor")
        page.driver.switch_to.new_window("tab")
        page.driver.get(server.link)
        page.click("Participants")
        page.click("Remove")
        page.click("Remove")
        page.until(lambda: "나래" not in page.text("main"), "end of 나래")
        page.all("tr:not([hidden]) button")[1].click()
        page.paste("dialog input", "나래")
        page.click("Rename")
        page.sees("나래", "main")
    other.get("/tests/mine", status=401)
    server.stop()
    server = host()
    assert [(row["participant"], row["name"], row["rank"]) for row in server.get("/scoreboard")] == [(2, "나래", 1)]
    server.post("/host/end")
    assert len(list(csv.reader(server.get("/host/gradebook/csv").decode("utf-8-sig").splitlines()))) == 2
