"""gumdrop-grade --review in Debian's Chromium, for its tests and its benchmark."""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from selenium.webdriver.chrome.options import Options
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.chrome.webdriver import WebDriver

ROOT = Path(__file__).resolve().parent.parent
LAPTOP = 1366, 650  # what a browser's own bars leave of a 1366 by 768 screen


@contextlib.contextmanager
def chromium() -> Iterator[WebDriver]:
    options = Options()
    options.binary_location = shutil.which("chromium") or ""
    # The sandbox refuses to run as root. No name resolves, as on a machine with no network.
    options.add_argument("--headless=new")
    options.add_argument("--no-sandbox")
    options.add_argument("--disable-dev-shm-usage")
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    options.add_argument("--no-proxy-server")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with WebDriver(options, Service(shutil.which("chromedriver"))) as browser:
        size = {"width": LAPTOP[0], "height": LAPTOP[1], "deviceScaleFactor": 1, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        yield browser


@contextlib.contextmanager
def reviewing(folder: Path, *words: str) -> Iterator[tuple[str, subprocess.Popen[str]]]:
    """Run the command in a folder, and give the address that it would open, and its process."""
    command = [sys.executable, "-m", "gumdrop.grade", *words, "--review"]
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "BROWSER": "true"}
    with subprocess.Popen(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            assert process.stdout
            yield next(line.strip() for line in process.stdout if "http://" in line), process
        finally:
            process.terminate()
            process.communicate()
