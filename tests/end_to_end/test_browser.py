"""The main paths through the page, in headless Chromium."""
import contextlib

from browsing import page_at
from driving import FIRST_CANDIDATE, function_package, umpire, wait_until, write
from selenium.webdriver import Keys
from serving import ENDLESS, PASTED, RIGHT, WRONG_AT_400

MARKUP = "<img src=x onerror=document.title=1>"


@contextlib.contextmanager
def page_in_session(launch, folder, problem):
    umpire("practice", "start", folder, "--problems", problem)
    server = launch("serve", folder, "--port", 0, "--no-browser")
    with page_at(server.link) as page:
        page.find("a.session").click()
        page.sees("def solution", ".editor")
        yield server, page


def test_a_learner_goes_from_a_pasted_page_to_the_review(launch, installed, tmp_path):
    server = launch("serve", "--port", 0, "--no-browser", program=installed / "bin/umpire", cwd=tmp_path)
    with page_at(server.link) as page:
        page.sees("No tests yet")
        assert "token" not in page.driver.current_url
        page.click("Add a problem")
        for name, text in (("text", PASTED), ("title", "Twice"), ("model", RIGHT)):
            page.paste(f"[name={name}]", text)
        page.click("Add")
        page.sees("was added")
        page.click("Close")
        page.find("[aria-label='Put Twice in the test']").click()
        page.click("Start a timed test (1)")
        page.click("Start the clock")
        page.sees("1 ≤ n ≤ 1,000", ".statement")

        page.write_code("def solution(n):\n    return (\n")
        page.press(Keys.CONTROL, Keys.ENTER)
        assert page.find(".cm-lintRange-error").text == "return ("
        page.write_code("def solution(n):\n    a = []\n    return a[n]\n")
        page.click("Run")
        page.sees("`a` is empty, and `n` is 1.", ".diagnosis")
        assert page.find(".cm-lintRange-error").text == "return a[n]"
        page.write_code(ENDLESS)
        page.click("Run")
        page.click("Stop")
        page.sees("Stopped.")
        page.write_code(f"def solution(n):\n    print('{MARKUP}')\n    return n")
        page.click("Run")
        page.sees(MARKUP, ".evidence")
        assert [mark.text for mark in page.all("mark")] == ["2", "1"] and not page.all(".console img")

        page.write_code(WRONG_AT_400)
        page.press(Keys.CONTROL, Keys.SHIFT, Keys.ENTER)
        page.sees("Wrong answer\n0 / 100", ".headline")
        page.click("Finish")
        page.click("Finish and review")
        page.sees("n = 400", ".counterexample")
        assert len(page.all(".framed .cm-editor")) == 2
        page.click("Add as a case")
        page.click("Try it in the editor")
        page.click("Run")
        page.sees("expected 800, got 801", ".evidence")

        page.click("한국어")
        page.sees("제출 내역")
        for width, height in ((1280, 680), (768, 1024)):
            page.resize(width, height)
            page.until(lambda: page.driver.execute_script(
                "const box = document.querySelector('.console .primary').getBoundingClientRect();"
                "return box.right <= innerWidth && box.bottom <= innerHeight"), "Submit in sight")
        loaded = page.driver.execute_script("return performance.getEntriesByType('resource').map((one) => one.name)")
        assert all(address.startswith((f"http://127.0.0.1:{server.port}/", "data:")) for address in loaded), loaded


def test_no_typing_is_lost_to_another_editor_a_reload_or_a_crash(launch, tmp_path, double):
    file = tmp_path / "test/double/solution.py"
    with page_in_session(launch, tmp_path / "test", double) as (server, page):
        page.write_code("# ")
        for syllable, steps in (("한", "ㅎ하한"), ("글", "ㄱ그글")):
            for step in steps:
                page.driver.execute_cdp_cmd("Input.imeSetComposition",
                                            {"text": step, "selectionStart": 1, "selectionEnd": 1})
                wait_until(lambda: file.read_text().endswith(step))  # Saving must not break a syllable.
            page.driver.execute_cdp_cmd("Input.insertText", {"text": syllable})
        page.sees("Saved", ".saving")
        assert file.read_text() == "# 한글"

        write(file, "# from elsewhere")
        page.sees("# from elsewhere", ".editor")
        page.driver.refresh()
        page.click("Bring mine back")
        wait_until(lambda: file.read_text() == "# 한글")

        server.kill()
        page.sees("The server is not answering")
        page.write_code("# typed while it was gone")
        page.sees("Not saved")
        write(file, "# changed meanwhile")
        page.driver.get("about:blank")
        page.driver.get(launch("serve", tmp_path / "test", "--port", server.port, "--no-browser").link)
        page.click("Compare and choose")
        assert file.read_text() == "# changed meanwhile"
        page.click("Keep what I typed here")
        page.sees("Saved", ".saving")
        page.driver.refresh()
        page.sees("# typed while it was gone", ".editor")
        assert file.read_text() == "# typed while it was gone"


def test_a_dialogue_is_a_table_of_turns_and_can_be_played_by_keyboard(launch, tmp_path, baseball):
    with page_in_session(launch, tmp_path / "test", baseball) as (_, page):
        page.write_code(FIRST_CANDIDATE)
        page.press(Keys.CONTROL, Keys.ENTER)
        page.sees("1\t? 1234\t", ".turns")

        def tab_to(words):
            page.until(lambda: page.driver.switch_to.active_element.text == words or page.press(Keys.TAB), words)

        page.press(Keys.ESCAPE)
        tab_to("Result")
        page.press(Keys.ARROW_LEFT)
        tab_to("New game")
        page.press(Keys.ENTER)
        page.sees("n = 33", ".turns")
        page.until(lambda: page.driver.switch_to.active_element.tag_name == "input", "the focus")
        page.driver.switch_to.active_element.send_keys("1111\n")
        page.sees("1\t1111\t", ".turns")
        page.driver.switch_to.active_element.send_keys("12\n")
        page.sees("Not counted")


def test_three_browsers_take_a_hosted_test_to_the_gradebook(launch, installed, tmp_path):
    problem = function_package(tmp_path / "double", "int solution(int n)", {"secret/1": (700, 1400)}, {
        "umpire.yaml": "inputs: [1 <= n <= 1000]", "submissions/accepted/model.py": RIGHT,
        "statement/problem.en.md": f"Double it, up to 10<sup>3</sup>. {MARKUP} [link](javascript:alert(1))"})
    server = launch("host", tmp_path / "test", "--problems", problem, "--port", 0, program=installed / "bin/umpire")
    with page_at(server.link) as host:
        link = host.find(".copy input").get_attribute("value")
        with page_at(link) as first, page_at(link) as second:
            first.find("[name=name]").send_keys("가온\n")
            first.sees("Waiting for the host")
            second.find("[name=name]").send_keys("가 온\n")
            second.sees("has joined already")
            second.paste("[name=name]", MARKUP)
            second.click("Join")
            host.sees(MARKUP, ".scoreboard")
            host.click("Start the test")
            host.click("Start the clock")
            first.sees(MARKUP, ".statement")
            assert first.text(".statement sup") == "3" and not first.all(".statement :is(img, a)")

            host.paste("[name=announcement]", "Mind the limits")
            host.click("Announce")
            for page, text, verdict in ((first, RIGHT, "Accepted"), (second, WRONG_AT_400, "Wrong answer")):
                page.sees("Mind the limits")
                page.write_code(text)
                page.click("Submit")
                page.sees(verdict, ".headline")
            first.driver.get(link)
            first.click("Go on as 가온")
            first.click("Scoreboard")
            first.sees(MARKUP, ".scoreboard")
            host.click("Attempts")
            host.click(MARKUP)
            host.sees("expected 1400, got 1401", "dialog")
            host.press(Keys.ESCAPE)

            for words in ("End the test", "End it", "Open the review", "Open it"):
                host.click(words)
            second.click("See your review")
            second.sees("n = 400", ".counterexample")
            assert not any(page.all("main img") for page in (host, first, second))
        host.driver.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(tmp_path)})
        host.click("grades.csv")
        wait_until((tmp_path / "grades.csv").exists)
    assert [line.split(",")[-1] for line in (tmp_path / "grades.csv").read_text().splitlines()[1:]] == ["AC", "WA"]


def test_code_whose_file_was_removed_is_saved_again(launch, tmp_path, double):
    file = tmp_path / "test/double/solution.py"
    with page_in_session(launch, tmp_path / "test", double) as (_, page):
        for typed in (RIGHT, WRONG_AT_400):
            page.write_code(typed)
            wait_until(lambda: file.exists() and file.read_text() == typed)
            file.unlink()
            page.until(lambda: page.driver.execute_script(
                "return Object.keys(localStorage).some((key) => key.startsWith('draft '))"), "backup")
        page.press(Keys.CONTROL, "s")
        wait_until(file.exists)
        page.driver.refresh()
        page.sees("n >= 400", ".editor")


def test_a_double_click_removes_one_case_and_that_can_be_undone(launch, tmp_path, double):
    cases = tmp_path / "test/double/cases"
    with page_in_session(launch, tmp_path / "test", double) as (_, page):
        for n in (5, 6):
            write(cases / f"{n}.in", f"{n}\n")
        page.click("My cases")
        page.until(lambda: len(page.all(".own-case")) == 2, "two cases")
        box = page.all(".own-case button")[1].rect
        for count in (1, 2):
            for kind in ("mousePressed", "mouseReleased"):
                page.driver.execute_cdp_cmd("Input.dispatchMouseEvent", {
                    "type": kind, "x": box["x"] + 5, "y": box["y"] + 5, "button": "left", "clickCount": count})
            page.until(lambda: len(page.all(".own-case")) == 1, "one case")
        page.click("Undo the removal")
        wait_until(lambda: sorted(file.read_text() for file in cases.glob("*.in")) == ["5\n", "6\n"])


def test_a_tree_is_drawn_beside_its_array(launch, tmp_path):
    problem = function_package(tmp_path / "tree", "TreeNode solution(TreeNode root)", {"sample/1": ("[1,2]", "[1,2]")})
    with page_in_session(launch, tmp_path / "test", problem) as (_, page):
        page.click("Run")
        page.sees("root = [1,2]", ".evidence")
        assert [drawing.text.split() for drawing in page.all(".drawing")] == [["1", "┌─┘", "2"]] * 2
