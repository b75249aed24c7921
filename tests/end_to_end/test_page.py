"""The HTML report, in a real browser."""
import pytest
from browsing import chromium
from driving import DART, FIRST_CANDIDATE, umpire, write_tree
from selenium.webdriver.common.by import By

ATTACK = "</pre><script>document.title = 'taken'</script><img src=x onerror=\"document.title = 'taken'\">"
NAME = "<script>document.title = 'taken'"


@pytest.fixture(scope="module")
def browser(tmp_path_factory, dart, baseball):
    folder = write_tree(
        tmp_path_factory.mktemp("page") / "class",
        {
            "가온/dart.py": DART["python3"],
            "나래/dart.py": DART["python3"],
            "나래/baseball.py": FIRST_CANDIDATE,
            NAME + "/dart.py": f"def solution(record):\n    print('''{ATTACK}''')\n    return 0",
        },
    )
    umpire("gradebook", folder, "--problems", f"{dart},{baseball}", "--html", folder.parent / "page.html")
    with chromium() as driver:
        driver.get((folder.parent / "page.html").as_uri())
        yield driver


def test_the_table_sorts_both_ways(browser):
    def totals_after_click():
        browser.find_elements(By.CSS_SELECTOR, "#scores th")[-1].click()
        return [cell.text for cell in browser.find_elements(By.CSS_SELECTOR, "#scores td.total")]

    assert totals_after_click() == ["190", "100", "0"]
    assert totals_after_click() == ["0", "100", "190"]


def test_a_score_opens_its_failure(browser):
    assert not any("6 6394" in result.text for result in browser.find_elements(By.CSS_SELECTOR, "details.result"))
    browser.find_element(By.PARTIAL_LINK_TEXT, "90").click()
    opened = browser.find_element(By.CSS_SELECTOR, "details:target").text
    assert all(part in opened for part in ("6 6394", "? 1234", "questions", "def reply_to"))


def test_markup_in_a_name_a_source_or_an_output_stays_text(browser):
    browser.find_element(By.CSS_SELECTOR, "#result-0 summary").click()
    shown = browser.find_element(By.ID, "result-0").text
    assert NAME in shown and shown.count(ATTACK) >= 2
    assert browser.title == "Gradebook"
    assert len(browser.find_elements(By.CSS_SELECTOR, "script, img, link")) == 1


def test_nothing_overflows_a_phone(browser):
    browser.execute_cdp_cmd(
        "Emulation.setDeviceMetricsOverride", {"width": 380, "height": 800, "deviceScaleFactor": 1, "mobile": False}
    )
    assert browser.execute_script("return document.documentElement.scrollWidth") <= 380
