"""The guests' page in a real Chromium, with a finger, a mouse and a keyboard."""

import base64
import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from player import holes
from programs import until

UPRIGHT, SIDEWAYS, DESKTOP = (360, 640), (640, 360), (1280, 800)

# A name for loopback. Unlike 127.0.0.1 it is no secure context, just as a host's real address.
HOST = "table.test"

# No name but that one resolves, and Chromium asks nobody anything of its own accord.
ARGUMENTS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--no-proxy-server",
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--disable-dev-shm-usage", "--mute-audio", "--disable-site-isolation-trials",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
]

FIND = """
const [selector, text] = arguments;
const scope = document.querySelector("dialog[open]") || document;
const found = [...scope.querySelectorAll(selector)].find(element => !element.disabled &&
  (text === null || [element.textContent, element.ariaLabel].includes(text)));
if (!found || document.querySelector("[aria-busy]")) return null;
found.matches(".hole") || found.scrollIntoView({block: "nearest"});
const box = found.getBoundingClientRect();
return {x: box.x + box.width / 2, y: box.y + box.height / 2};
"""


class Browser:
    def __init__(self, cleanup, *arguments):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for argument in ARGUMENTS + list(arguments) + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(argument)
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        cleanup(self.driver.quit)
        self.reset()

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)

    def leave(self):
        if self.driver.current_url != "about:blank":
            self.driver.get("about:blank")

    def reset(self):
        self.leave()
        self.resize(UPRIGHT)
        self.animate(False)
        self.speak("en")

    def resize(self, size, scale=1):
        self.touches = size != DESKTOP
        self.command("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                     deviceScaleFactor=scale, mobile=self.touches)
        self.command("Emulation.setTouchEmulationEnabled", enabled=self.touches)

    def animate(self, on):
        self.command("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-reduced-motion", "value": "no-preference" if on else "reduce"}])

    def speak(self, languages):
        self.command("Emulation.setUserAgentOverride", userAgent="", acceptLanguage=languages)

    def before_each_page(self, cleanup, source):
        added = self.command("Page.addScriptToEvaluateOnNewDocument", source=source)
        cleanup(lambda: self.command("Page.removeScriptToEvaluateOnNewDocument", **added))

    def open(self, url):
        self.leave()
        self.driver.get(url.replace("127.0.0.1", HOST))

    def faults(self):
        """Exceptions, missing files and breaches of the security policy, since the last call."""
        # The browser fetches the tab's icon when it likes, even from a host that a test has killed.
        host_gone = ("WebSocket connection",
                     "icon.svg - Failed to load resource: net::ERR_CONNECTION_REFUSED")
        return [entry["message"] for entry in self.driver.get_log("browser")
                if not any(words in entry["message"] for words in host_gone)]

    def texts(self, selector):
        found = self.script("return [...document.querySelectorAll(arguments[0])]"
                            ".map(element => element.textContent)", selector)
        return [text.replace("\u2068", "").replace("\u2069", "") for text in found]

    def await_text(self, text, selector="body"):
        until(lambda: any(text in found for found in self.texts(selector)),
              lambda: f"{text!r} in {self.texts(selector)}")

    def holes(self, selector=""):
        return sorted(self.script("return [...document.querySelectorAll(arguments[0])]"
                                  ".map(hole => +hole.dataset.hole)", ".hole" + selector))

    def await_board(self, state):
        """Every marble is where the host says, in its colour."""
        wanted = {str(hole): state["seats"][int(cell)]["colour"]
                  for hole, cell in enumerate(state["cells"]) if cell != "."}
        until(lambda: wanted == self.script(
            "return Object.fromEntries([...document.querySelectorAll('.hole .marble')]"
            ".map(marble => [marble.parentNode.dataset.hole, marble.classList[1]]))"), "the board")

    def find(self, selector, text=None):
        return until(lambda: self.script(FIND, selector, text),
                     lambda: f"{selector} {text!r} in {self.texts('body')}")

    def find_hole(self, hole, selector=""):
        return self.find(f".hole[data-hole='{hole}']{selector}")

    def stroke(self, first, *rest):
        """Presses at a point, goes through any others, and lets go."""
        if self.touches:
            self.command("Input.dispatchTouchEvent", type="touchStart", touchPoints=[first])
            for point in rest:
                self.command("Input.dispatchTouchEvent", type="touchMove", touchPoints=[point])
            self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        else:
            events = [("mouseMoved", first), ("mousePressed", first),
                      *(("mouseMoved", point) for point in rest),
                      ("mouseReleased", (first, *rest)[-1])]
            for kind, point in events:
                self.command("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1,
                             **point)

    def press(self, text, selector="button"):
        self.stroke(self.find(selector, text))

    def type(self, *keys):
        webdriver.ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def sit(self, url, name):
        self.open(url)
        self.press(None, "input[name=name]")
        self.script("document.activeElement.select()")
        self.command("Input.insertText", text=name)
        self.press(None, "form .primary")
        until(lambda: not self.texts("form"), "a seat")

    def token(self, table):
        return self.script(f"return localStorage['chinese-checkers:{table}:token']")

    def move(self, path):
        start, *_, end = holes(path)
        self.stroke(self.find_hole(start, "[data-glows]"))
        self.stroke(self.find_hole(end, "[data-lit]"))

    def photograph(self, path):
        path.write_bytes(base64.b64decode(self.command("Page.captureScreenshot")["data"]))
