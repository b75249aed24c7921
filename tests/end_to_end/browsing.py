"""Works a page in headless Chromium as a person would: by what it says."""
import contextlib
import os
import shutil

from selenium import webdriver
from selenium.common.exceptions import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

FLAGS = ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
         "disable-component-update", "disable-sync", "disable-dev-shm-usage", "window-size=1280,900")


def chromium():
    options = webdriver.ChromeOptions()
    for flag in FLAGS:
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium does not start as root otherwise.
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    options.unhandled_prompt_behavior = "accept"
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Page:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what):
        passing = (StaleElementReferenceException, ElementClickInterceptedException)
        try:
            return WebDriverWait(self.driver, 60, 0.1, passing).until(lambda _: condition())
        except Exception as error:
            raise AssertionError(f"no {what!r} in:\n{self.text()}") from error

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def text(self, selector="body"):
        return self.driver.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map(one => one.innerText).join('\\n')", selector)

    def sees(self, words, selector="body"):
        self.until(lambda: words in self.text(selector), words)

    def click(self, words):
        """The button or link with these words; in the dialog, if one is open."""
        def clicked():
            found = self.driver.execute_script("""
                const all = [...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button, a')];
                const nameOf = (one) => (one.getAttribute('aria-label') ?? one.innerText).trim().split('\\n')[0];
                return all.find((one) => nameOf(one) === arguments[0] && !one.disabled);""", words)
            return found and (found.click() or True)
        self.until(clicked, words)

    def choose(self, value, name="language"):
        Select(self.find(f"select[name={name}]")).select_by_value(value)

    def press(self, *keys):
        actions = ActionChains(self.driver)
        for key in keys:
            actions.key_down(key)
        for key in reversed(keys):
            actions.key_up(key)
        actions.perform()

    def paste(self, selector, text):
        self.until(lambda: self.find(selector).click() or True, selector)
        self.press(Keys.CONTROL, "a")
        self.driver.execute_cdp_cmd("Input.insertText", {"text": text})

    def write_code(self, text):
        self.paste(".editor .cm-content", text)

    def resize(self, width, height):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                    {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def faults(self):
        """Uncaught errors, and whatever the content security policy stopped. A refused request is none."""
        told = [entry["message"] for entry in self.driver.get_log("browser") if entry["source"] != "network"]
        # Chromium itself tries to keep the colour of text that is typed over.
        return [message for message in told if "page.js" in message or "Applying inline style" not in message]


@contextlib.contextmanager
def page_at(link):
    with chromium() as driver:
        driver.get(link)
        page = Page(driver)
        yield page
        faults = page.faults()
        assert faults == [], faults
