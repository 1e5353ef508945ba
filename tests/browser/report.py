"""Reads and works the report in Chromium and in Firefox, as a user would.

Usage: report.py BUILD_DIRECTORY. It needs selenium, and chromedriver and geckodriver on the PATH.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

BUILD = Path(sys.argv.pop(1)).resolve()
SCENARIOS = BUILD / "tests/scenarios"
scratch = tempfile.TemporaryDirectory()
pages = {}


def page_of(*command, interrupts=False):
    if command not in pages:
        pages[command] = Path(scratch.name) / f"{len(pages)}.html"
        with subprocess.Popen([BUILD / "oshrun", "--report", pages[command], *map(str, command)],
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as job:
            if interrupts:
                job.stdout.readline()
                job.send_signal(signal.SIGINT)
            pages[command].with_suffix(".err").write_text(job.communicate()[1])
    return pages[command]


class Reading:
    """The tests. Each browser's class supplies start()."""

    @classmethod
    def setUpClass(cls):
        cls.browser = cls.start(dark=False)
        cls.addClassCleanup(cls.browser.quit)
        cls.browser.set_window_size(1100, 800)

    def open(self, *command, **how):
        self.browser.get(page_of(*command, **how).as_uri())

    def get(self, name):
        return self.browser.find_element(By.ID, name)

    def centred(self, name):
        self.browser.execute_async_script(
            "arguments[0].scrollIntoView({block: 'center'});"
            "requestAnimationFrame(() => requestAnimationFrame(arguments[1]))", self.get(name))
        return self.get(name)

    def text(self):
        return self.browser.execute_script("return document.body.innerText")

    def evaluate(self, expression):
        """Among the page's own constants, which Firefox hides from the driver."""
        return self.browser.execute_script(
            "const script = document.createElement('script');"
            "script.textContent = `document.body.dataset.value = ${arguments[0]}`;"
            "document.body.append(script); return document.body.dataset.value", expression)

    def type_into(self, name, text):
        self.get(name).send_keys(Keys.CONTROL, "a")
        self.get(name).send_keys(text)

    def until(self, condition):
        WebDriverWait(self.browser, 20).until(lambda _: condition())

    def tap(self, name, x, y):
        actions = ActionBuilder(self.browser, mouse=PointerInput("touch", "finger"))
        actions.pointer_action.move_to(self.centred(name), x, y).pointer_down().pointer_up()
        actions.perform()

    def colours_in(self, name):
        return self.browser.execute_script(
            "const c = arguments[0];"
            "const all = c.getContext('2d').getImageData(0, 0, c.width, c.height);"
            "return new Set(new Uint32Array(all.data.buffer)).size", self.get(name))

    def test_a_good_job_has_advice_pictures_and_totals(self):
        command = ("-np", 4, SCENARIOS, "profiled", 2500)
        self.open(*command)
        self.assertNotRegex(page_of(*command).read_text(), r"(src|href)=|https?://")
        self.assertGreater(min(map(self.colours_in, ["timeline", "row", "traffic"])), 3)
        self.assertRegex(self.text(), r"(?s)The others wait for PE 2.*tiny transfers")
        for words in ["/* strided */", "Time, summed over PEs", "paused recording for 4 calls"]:
            self.assertIn(words, self.text())
        self.assertNotRegex(self.text(), "failed|is cut")

    def test_a_failing_schedule_is_drawn_with_a_column_for_each_thread(self):
        self.open("-np", 2, "--explore", "--schedule", Path(scratch.name) / "schedule",
                  BUILD / "tests/hard-sync-for-barrier.wrong")
        put = self.get("steps").find_element(By.CLASS_NAME, "late")
        columns = self.get("steps").find_elements(By.TAG_NAME, "th")
        self.assertEqual([column.text for column in columns], ["PE 0", "PE 1"])
        self.assertIn("puts 7 in 'inbox' on PE 0 (in flight)", put.text)
        self.assertGreaterEqual(put.location["x"], columns[1].location["x"])
        self.assertRegex(self.text(), r"(?s)A search found.*The likely fix: call shmem_quiet"
                                      r".*oshrun --replay.*in flight")
        self.assertEqual(columns[0].value_of_css_property("position"), "sticky")

    def test_steps_that_are_left_out_are_counted(self):
        self.open("-np", 2, "--explore", "--schedule", Path(scratch.name) / "schedule",
                  BUILD / "tests/hard-sync-for-barrier.wrong")
        self.evaluate("job.steps.at(-1).step += 5, showSteps()")
        self.assertIn("5 steps are left out", self.text())

    def test_a_passing_search_is_mentioned(self):
        self.open("-np", 2, "--explore=5", SCENARIOS, "mixed_traffic")
        self.assertIn("A search found no failure in 5 schedules", self.text())

    def test_a_region_shows_only_its_own_calls(self):
        self.open("-np", 2, "--network", "ethernet-10g", BUILD / "tests/traffic", "started", 10, 8)
        self.assertEqual(self.evaluate(
            "pes[0].events.filter((each) => each.kind === RETURNED).length"), "10")

    def test_a_sample_of_arrows_has_every_pair(self):
        self.open("-np", 4, SCENARIOS, "profiled", 2500)
        self.assertEqual(self.browser.execute_script(
            "const all = Array.from({length: 6000}, (_, i) => ({from: i % 4, to: 0}));"
            "return new Set(sampleOf(all).map((each) => each.from)).size"), 4)

    def test_a_deadlock_has_no_prediction(self):
        self.open("-np", 2, "--network", "ethernet-10g", SCENARIOS, "deadlock")
        self.assertNotRegex(self.text(), "predicted to take|Message sizes")

    def test_a_failure_is_the_headline(self):
        for reason, *arguments in [
                ("deadlock", SCENARIOS, "deadlock"), ("crash.*SIGSEGV", SCENARIOS, "crash"),
                ("timeout", "--timeout", 0.5, SCENARIOS, "waits_until_interrupted"),
                ("PE 1 exited with status 1", SCENARIOS, "gives_up", "exit"),
                ("PE 1 called shmem_global_exit with status 3", SCENARIOS, "gives_up", "all"),
                ("Ctrl-C", SCENARIOS, "waits_until_interrupted")]:
            self.open("-np", 5, *arguments, interrupts=reason == "Ctrl-C")
            self.assertRegex(self.get("failure").text, f"^The job failed: .*{reason}")
            self.assertNotRegex(self.text(), "no PE waits|evenly")
            self.assertIn("where each PE ended", self.get("gaps").text)
        self.type_into("pe", "1")
        self.get("row").send_keys(Keys.END)
        self.assertRegex(self.get("call").text, r"(?s)PE 1: shmem_long_wait_until.*never returned")

    def test_a_finding_reads_as_on_the_terminal_and_names_stay_text(self):
        markup = "</script><b id=injected>"
        command = ("-np", 2, "--check", BUILD / "tests/misuse", "global_by_name", markup)
        self.open(*command)
        shown = self.browser.find_element(By.TAG_NAME, "pre").get_property("textContent")
        self.assertIn("out-of-bounds", shown)
        self.assertIn(shown, page_of(*command).with_suffix(".err").read_text())
        self.assertIn(markup, self.text())
        self.assertFalse(self.browser.find_elements(By.ID, "injected"))

    def test_a_cut_timeline_says_so(self):
        self.open("-np", 64, SCENARIOS, "profiled", 8000)
        self.assertIn("The timeline is cut", self.get("gaps").text)
        self.assertIn("Its lane lacks", self.get("pe-totals").text)

    def test_any_pe_and_pair_of_hundreds_can_be_read_by_keyboard(self):
        self.open("-np", 300, SCENARIOS, "mixed_traffic")
        self.type_into("pe", "201")
        self.get("row").send_keys(Keys.ARROW_DOWN, Keys.HOME, Keys.RIGHT, Keys.LEFT)
        self.assertRegex(self.get("call").text, r"(?s)PE 202: shmem_long_put.*1.59 KiB to PE 203")
        self.type_into("from", "201")
        self.type_into("to", "201")
        self.get("traffic").send_keys(Keys.ARROW_RIGHT)
        self.assertRegex(self.get("pair").text, r"(?s)201 to PE 202.*\n1,616 B by puts.*\n0 B by")
        self.type_into("from", "1")
        self.assertRegex(self.get("pair").text, r"(?s)\n0 B by puts.*\n800 B by collectives")
        self.type_into("from", "-")
        self.assertIn("PE 1 to", self.get("pair").text)

    def test_touch_picks_a_call_and_a_pair(self):
        self.open("-np", 4, SCENARIOS, "profiled", 2500)
        self.tap("timeline", 200, 50)
        self.until(lambda: "PE 3: shmem_free" in self.get("call").text)
        self.tap("traffic", 110, 45)
        self.until(lambda: "PE 2 to PE 3" in self.get("pair").text)
        self.assertFalse(self.get("tip").is_displayed())

    def test_the_wheel_scrolls_unless_control_is_held(self):
        self.open("-np", 64, SCENARIOS, "mixed_traffic")
        whole = self.get("view").text
        over = ScrollOrigin.from_element(self.centred("timeline"))
        before = self.browser.execute_script("return scrollY")
        ActionChains(self.browser).scroll_from_origin(over, 0, 60).perform()
        self.until(lambda: self.browser.execute_script("return scrollY") > before)
        self.assertEqual(self.get("view").text, whole)
        ActionChains(self.browser).key_down(Keys.CONTROL).scroll_from_origin(over, 0, -60).key_up(
            Keys.CONTROL).perform()
        self.until(lambda: self.get("view").text != whole)
        self.get("zoom-all").click()
        self.assertEqual(self.get("view").text, whole)

    def test_a_tooltip_is_whole_and_goes_when_the_view_moves(self):
        self.open("-np", 4, SCENARIOS, "profiled", 2500)
        row = self.get("row")
        row.send_keys(Keys.HOME)
        self.browser.execute_async_script(
            "arguments[0].scrollIntoView(false);"
            "requestAnimationFrame(() => requestAnimationFrame(arguments[1]))", row)
        ActionChains(self.browser).move_to_element_with_offset(
            row, row.size["width"] // 2 - 60, 10).perform()
        self.until(self.get("tip").is_displayed)
        self.assertTrue(self.browser.execute_script(
            "const box = arguments[0].getBoundingClientRect(), page = document.documentElement;"
            "return box.left >= 0 && box.top >= 0 && box.right <= page.clientWidth &&"
            "  box.bottom <= page.clientHeight", self.get("tip")))
        self.browser.execute_script("arguments[0].click()", self.get("zoom-in"))
        self.assertFalse(self.get("tip").is_displayed())

    def test_it_fits_320_pixels(self):
        page = page_of("-np", 64, SCENARIOS, "profiled", 8000)
        # No browser makes a window that narrow.
        frame = page.with_name("frame.html")
        frame.write_text(f'<iframe src="{page.name}" width=320 height=600></iframe>')
        self.browser.get(frame.as_uri())
        self.browser.switch_to.frame(0)
        self.until(lambda: self.get("view").text and self.browser.execute_script(
            "const page = document.documentElement; return page.scrollWidth <= page.clientWidth"))
        self.assertGreater(self.get("timeline").size["width"], 250)
        cells = self.get("sites").find_elements(By.CSS_SELECTOR, "tr:last-child td")
        self.assertEqual([cell.is_displayed() and cell.rect["x"] + cell.rect["width"] <= 320
                          for cell in cells], [True] * 6)

    def test_it_follows_the_theme(self):
        def brightness(browser):
            browser.get(page_of("-np", 4, SCENARIOS, "profiled", 2500).as_uri())
            paper, *lane = browser.execute_script(
                "const pen = document.getElementById('timeline').getContext('2d');"
                "return [getComputedStyle(document.body).backgroundColor,"
                "  ...pen.getImageData(500, 85, 1, 1).data]")
            return [*map(int, re.findall(r"\d+", paper)), *lane[:3]]
        self.assertGreater(min(brightness(self.browser)), 200)
        with self.start(dark=True) as browser:
            self.assertLess(max(brightness(browser)), 64)


class Chromium(Reading, unittest.TestCase):
    @staticmethod
    def start(dark):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                     "disable-background-networking", "disable-component-update",
                     *(["no-sandbox"] if os.geteuid() == 0 else [])]:
            options.add_argument(f"--{flag}")
        browser = webdriver.Chrome(options=options, service=webdriver.chrome.service.Service(
            shutil.which("chromedriver")))
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}]})
        return browser


class Firefox(Reading, unittest.TestCase):
    @staticmethod
    def start(dark):
        options = webdriver.FirefoxOptions()
        options.add_argument("-headless")
        options.set_preference("layout.css.prefers-color-scheme.content-override", int(not dark))
        options.set_preference("network.dns.disabled", True)  # it has no calls home to make
        return webdriver.Firefox(options=options, service=webdriver.firefox.service.Service(
            shutil.which("geckodriver"), log_path=os.devnull))


unittest.main()
