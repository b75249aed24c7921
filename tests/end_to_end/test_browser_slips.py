"""What a learner does to the page by a slip, or in an order that nobody planned."""
import shutil
import time

import pytest
from browsing import chromium, Page
from driving import function_package, umpire, wait_until, write
from selenium.webdriver import ActionChains, Keys
from serving import ENDLESS, PASTED, RIGHT, code

SLY = "def solution(n): return 2 * n + (n == 7)\n"


@pytest.fixture(scope="module")
def browser():
    with chromium() as driver:
        yield driver


@pytest.fixture
def page(browser, tmp_path, monkeypatch):
    """Each server has its own port, so the browser has nothing stored for it."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    shown = Page(browser)
    yield shown
    browser.get("about:blank")
    assert shown.faults() == []


@pytest.fixture
def begin(launch, page, tmp_path):
    def begun(*problems, minutes=30):
        umpire("practice", "start", tmp_path / "test", "--problems", ",".join(map(str, problems)), "--minutes", minutes)
        server = launch("serve", tmp_path, "--port", 0, "--no-browser")
        page.driver.get(server.link)
        page.find("a.session").click()
        page.sees("def solution", ".editor")
        return server, "/tests/" + server.get("/home")["sessions"][0]["key"]
    return begun


def scroll_of(page, selector, top=None):
    return page.driver.execute_script(
        "const one = document.querySelector(arguments[0]); one.scrollTop = arguments[1] ?? one.scrollTop;"
        "return one.scrollTop", selector, top)


def test_a_double_click_is_one_attempt_and_a_late_one_is_not_solved(begin, page, double):
    server, test = begin(double, minutes=0.001)
    page.write_code(RIGHT)
    ActionChains(page.driver).click(page.find(".console .primary")).pause(0.25).click().perform()
    page.sees("Late, so it does not count")
    assert len(server.get(test)["attempts"]) == 1
    assert "Late" in page.text("nav") and not page.all("nav [aria-label=Solved]")


def test_the_language_the_scroll_and_the_work_come_back(begin, page, double):
    begin("baseball", double)
    assert page.driver.execute_script(
        "return [...document.querySelectorAll('.statement .scrolls')].map(one => one.scrollWidth - one.clientWidth)"
    ) == [0] * len(page.all(".statement table")) != []
    page.choose("cpp")
    page.sees("solution.cpp")
    scroll_of(page, ".statement", 150)
    time.sleep(0.2)
    for leave_and_return in (page.driver.refresh, lambda: (page.click("Test"), page.driver.back())):
        leave_and_return()
        page.sees("solution.cpp")
        page.until(lambda: scroll_of(page, ".statement") == 150, "the scroll position")
    page.write_code("// mine\n" * 80)
    page.sees("Saved", ".saving")
    page.click("Home")
    page.paste("[type=search]", "숫자야구")
    page.until(lambda: len(page.all(".problems tr")) == 1, "one problem")
    page.find(".problems .title").click()
    page.sees("// mine", ".editor")
    page.until(lambda: scroll_of(page, ".cm-scroller") > 300, "the editor's scroll position")
    assert page.all(".clock")


def test_a_compile_error_is_marked_briefly_on_the_learners_line(begin, page, double):
    begin(double)
    page.choose("cpp")
    page.sees("solution.cpp")
    page.write_code("#include <algorithm>\n#include <vector>\nstruct P { int x; };\n"
                    "int solution(int n) {\nstd::vector<P> v(n);\nstd::sort(v.begin(), v.end());\nreturn n; }")
    page.click("Run")
    mark = page.find(".cm-lintRange-error")
    assert page.text(".cm-lintRange-error").replace("\n", "").startswith("std::sort")
    ActionChains(page.driver).move_to_element(mark).perform()
    assert "operator<" in page.find(".cm-diagnostic").text and len(page.text(".cm-diagnostic")) < 500


def test_a_stopped_attempt_stays_stopped(begin, launch, page, tmp_path, double):
    server, test = begin(double)
    for number in 1, 2:
        page.write_code(ENDLESS + f"# {number}")
        page.click("Submit")
        page.click("Stop")
        page.sees(f"Attempt {number} is kept")
    page.click("Grade it now")
    assert [one["attempt"] for one in server.until(test, lambda state: state["activities"])["activities"]] == [2]
    server.post(test + "/problems/double/attempts", **code(RIGHT))
    server.kill()
    server = launch("serve", tmp_path, "--port", 0, "--no-browser")
    assert server.graded(test, 3)["verdict"] == "AC"
    assert [one["verdict"] for one in server.get(test)["attempts"]] == ["SKIP", "SKIP", "AC"]


def test_a_bad_case_is_refused_at_once_and_a_space_is_forgiven(begin, page, double):
    begin(double)
    page.write_code(RIGHT)
    page.click("My cases")
    page.click("Add a case")
    page.paste("dialog input", "four")
    page.click("Save")
    page.sees("is not a valid input", "dialog")
    page.paste("dialog input", "4")
    page.paste("dialog textarea", "8 ")
    page.click("Save")
    page.find(".own-case")
    page.click("Run")
    page.sees("2 of 2 passed")


def test_the_editor_can_be_left_and_gets_over_a_file_that_was_too_large(begin, page, tmp_path, double):
    begin(double)
    page.write_code(RIGHT)
    page.sees("Saved", ".saving")
    page.press(Keys.CONTROL, "a")
    page.press(Keys.ESCAPE)
    page.press(Keys.TAB)
    assert not page.all(".cm-content:focus") and page.text(".editor .cm-line").startswith("def")
    for make_large, shorten in [
            (lambda: write(tmp_path / "test/double/solution.py", "#" * 300_000),
             lambda: write(tmp_path / "test/double/solution.py", RIGHT)),
            (lambda: page.write_code("#" * 300_000), lambda: page.write_code(RIGHT))]:
        make_large()
        page.find(".panel .banners .notice.bad")
        shorten()
        page.until(lambda: not page.all(".notice.bad"), "end of the banner")


def test_an_old_tab_says_what_to_do_after_a_restart_and_then_goes_on(begin, launch, page, tmp_path, double):
    server, _ = begin(double)
    old = page.driver.current_window_handle
    server.stop()
    server = launch("serve", tmp_path, "--port", server.port, "--no-browser")
    page.sees("Open the new link that it printed")
    page.driver.switch_to.new_window("tab")
    page.driver.get(server.link)
    page.find("a.session")
    page.driver.close()
    page.driver.switch_to.window(old)
    page.write_code(RIGHT)
    wait_until(lambda: (tmp_path / "test/double/solution.py").read_text() == RIGHT)
    page.until(lambda: not page.all(".notice.bad"), "end of the banner")


def test_what_the_review_refutes_is_failed_everywhere_and_the_way_back_is_kept(begin, page, tmp_path, double):
    begin("timer", shutil.copytree(double, tmp_path / "problems/double"))
    page.click("Test")
    page.sees("def solution(n)", ".editor")
    page.write_code(SLY)
    page.click("Submit")
    page.find("nav [aria-label=Solved]")
    page.click("Finish")
    page.click("Finish and review")
    page.find(".sheet [role=tab]:last-child").click()
    page.find("nav [aria-label=Failed]")
    page.click("Add as a case")
    page.click("Try it in the editor")
    page.sees("n = 7", ".own-case")
    page.driver.back()
    page.sees("n = 7", ".counterexample")
    page.click("Home")
    page.choose("failed", "status")
    page.click("Test")
    page.find(".editor")
    page.driver.back()
    page.until(lambda: page.text(".problems .title") == "Test", "the same filter")


def test_a_pasted_problem_can_be_replaced_and_removed(launch, page, tmp_path):
    page.driver.get(launch("serve", tmp_path, "--port", 0, "--no-browser").link)
    for model in "", RIGHT:
        page.click("Add a problem")
        for name, text in (("text", PASTED), ("title", "Twice"), ("model", model)):
            page.paste(f"[name={name}]", text)
        page.press(Keys.ESCAPE)
        page.click("Add a problem")
        page.click("Add")
        if model:
            page.click("Replace it")
        page.sees("was added")
        page.click("Close")
    assert list(tmp_path.glob("problems/twice/data/secret/*/*.in"))
    page.click("Remove Twice")
    page.click("Remove")
    page.until(lambda: "Twice" not in page.text(".problems"), "end of the problem")
    assert len(list(tmp_path.glob("problems/.removed/*/twice/problem.yaml"))) == 2


def test_a_session_opens_without_one_of_its_problems(begin, page, tmp_path, double):
    def make(cases):
        return function_package(tmp_path / "problems/gone", "int solution(int n)", {"sample/1": (1, 2), **cases})
    gone = make({})
    server, test = begin(gone, double)
    page.write_code("def solution(n): return 2  # mine")
    page.click("Submit")
    page.find("nav [aria-label=Solved]")
    server.post(test + "/finish")
    shutil.rmtree(gone)
    page.driver.refresh()
    page.sees("cannot be opened", ".statement")
    page.sees("# mine", ".editor")
    page.click("Review")
    page.sees("# mine", ".framed")
    make({"secret/1": (2, 4)})
    page.find("nav a").click()
    page.driver.refresh()
    page.find("nav [aria-label=Failed]")
    assert [one["status"] for one in server.get("/home")["problems"] if one["id"] == "gone"] == ["failed"]


def test_each_tab_keeps_its_own_game_and_the_review_names_its_model(begin, page, baseball):
    server, test = begin(baseball)
    page.click("Play")
    page.click("New game")

    def reply_to_one_question(count):
        page.paste(".game input", "1234")
        page.press(Keys.ENTER)
        return page.until(lambda: page.all(".turns td:last-child")[count:], "a reply")[0].text
    first = reply_to_one_question(1)
    server.post(test + "/problems/baseball/game", game="another tab's")
    server.post(test + "/problems/baseball/game/turns", game="another tab's", line="! 1234")
    page.driver.refresh()
    assert reply_to_one_question(2) == first

    # Its tests score nothing, so the review tries only a sample of the games.
    hasty = "def solution(n, submit):\n    return 1234 if submit(1234) else 0"
    server.graded(test, server.post(test + "/problems/baseball/attempts", **code(hasty))["number"])
    page.click("Finish")
    page.click("Finish and review")
    page.sees("The model's figures are those of accepted/five_questions.cpp")
    assert "Model · " in page.text(".block .label")
