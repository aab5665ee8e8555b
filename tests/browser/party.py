"""A shared server that can be restarted, and the people who come to it."""

import re
import subprocess
import sys

from browser.serving import LOOPBACK
from playwright.sync_api import expect


class SharedServer:
    def __init__(self, data, *files):
        self.data = data
        self.files = files
        self.port = 0
        self.output = ""

    def start(self):
        command = [sys.executable, "-m", "dicewright", "play", "--share", "--no-browser"]
        self.process = subprocess.Popen(
            [*command, "--port", str(self.port), "--data", self.data, *self.files],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        greeting = self.process.stdout.readline()
        link = re.search(rf"(http://{LOOPBACK}:(\d+))/#/\?key=(\S+)", greeting)
        assert link, greeting
        self.host_link, self.origin, self.port, self.host_key = link.group(0, 1, 2, 3)

    def kill(self):
        """Afterwards, `output` has all that it printed after the host's link."""
        self.process.kill()
        with self.process:
            self.output += self.process.stdout.read()


class Party:
    def __init__(self, server, visit):
        self.server = server
        self.visit = visit
        self.host = visit(server.origin, permissions=["clipboard-read"])

    def open(self, scenario, seats):
        """Leaves the host at the sharing page, with links that lead to loopback."""
        page = self.host.page
        page.goto(f"{self.server.host_link}&scenario={scenario}&seed=1")
        for side, seat in enumerate(seats):
            page.locator(".seat select").nth(side).select_option(seat)
        page.locator("button.start").click()
        page.get_by_role("radio", name=self.server.origin).check()

    def side(self, number):
        return self.host.page.locator(f".side-seats.side-{number}")

    def split(self, side, how):
        button = self.side(side).get_by_role("button", name=how, exact=True)
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")

    def links(self):
        """The guests' in the order shown, and then the spectators'."""
        return [field.input_value() for field in self.host.page.locator(".link").all()]

    def go_to_table(self):
        self.host.page.get_by_role("link", name="Go to the table").click()
        self.host.page.locator(".table").wait_for()

    def follow(self, link, before=lambda page: None):
        assert link.startswith(f"{self.server.origin}/")
        player = self.visit(self.server.origin)
        before(player.page)
        player.page.goto(link)
        return player

    def join(self, link, name, **options):
        player = self.follow(link, **options)
        question = player.page.get_by_role("dialog")
        question.get_by_label("Your name").fill(name)
        with player.page.expect_websocket() as under_new_name:
            player.page.keyboard.press("Enter")
        under_new_name.value.wait_for_event("framereceived")
        expect(question).to_be_hidden()
        return player


class Line:
    """Carries a page's socket to the server, and can be cut."""

    def __init__(self):
        self.is_cut = False
        self.ends = []

    def lay(self, page):
        page.route_web_socket("**/socket", self._connect)

    def cut(self):
        self.is_cut = True
        for end in self.ends:
            end.close()

    def _connect(self, socket):
        if self.is_cut:
            socket.close()
        else:
            self.ends = [socket, socket.connect_to_server()]


def seat_of(player, name):
    return player.page.get_by_role("region", name="At the table").locator("li", has_text=name)
