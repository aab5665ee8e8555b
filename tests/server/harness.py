"""A real server on a free loopback port, and a page's side of the talk."""

import json
from contextlib import ExitStack, contextmanager
from threading import Thread

import httpx
import uvicorn
from pydantic import TypeAdapter
from websockets.sync.client import connect

from dicewright.server.app import create_app
from dicewright.server.messages import Problem, ToPage
from dicewright.server.ports import listen
from dicewright.server.run import configure
from dicewright.server.shelf import Shelf

PATIENCE = 60
TO_PAGE = TypeAdapter(ToPage)


class Tab:
    """Keeps the log and the latest view as the page does, and checks every message's shape."""

    def __init__(self, socket):
        self.socket, self.texts, self.log, self.update, self.asked = socket, [], [], None, 0

    @property
    def view(self):
        return self.update.view

    def receive(self):
        self.texts.append(self.socket.recv(PATIENCE))
        message = TO_PAGE.validate_json(self.texts[-1], strict=True)
        if message.type == "update":
            self.update = message
            self.log = ([] if message.fresh else self.log) + message.events
        return message

    def settle(self):
        """Reads on until the game asks something or is over."""
        while self.update is None or not (self.view.prompt or self.view.result):
            assert self.receive().type == "update", self.texts[-1]
        return self

    def ask(self, **message):
        self.asked += 1
        self.socket.send(json.dumps({"id": self.asked, **message}))
        while (answer := self.receive()).id != self.asked:
            assert answer.type == "update", self.texts[-1]
        return answer

    def give(self, *plans):
        return self.ask(type="plans", plans=plans)

    def preview(self, **query):
        return self.ask(type="preview", query=query)


class Site:
    def __init__(self, port, stack):
        self.port, self._stack = port, stack
        self.origin = f"http://127.0.0.1:{port}"
        client = httpx.Client(base_url=self.origin, trust_env=False, timeout=PATIENCE)
        self.http = stack.enter_context(client)

    def post(self, *seats, scenario="toy/race", seed=1, **rules):
        settings = {f"rules.{name}": str(value) for name, value in rules.items()}
        body = {"scenario": scenario, "seats": seats, "seed": seed, "settings": settings}
        return self.http.post("/api/tables", json=body, headers={"origin": self.origin})

    def open(self, *seats, **options):
        response = self.post(*seats, **options)
        assert response.is_success, response.text
        return response.json()["id"]

    def tab(self, table, host="127.0.0.1", **options):
        options = {"origin": self.origin, "proxy": None, "max_size": None, **options}
        address = f"ws://{host}:{self.port}/api/tables/{table}/socket"
        return Tab(self._stack.enter_context(connect(address, close_timeout=0.2, **options)))


@contextmanager
def running(named, limits, static):
    server = uvicorn.Server(configure(create_app(Shelf(named), limits, static), limits))
    with listen(0) as listener:
        port = listener.getsockname()[1]
        thread = Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            with ExitStack() as stack:
                yield Site(port, stack)
        finally:
            server.should_exit = True
            thread.join(PATIENCE)
    assert not thread.is_alive()


def complaint(response, status):
    assert response.status_code == status, response.text
    return Problem.model_validate_json(response.content).message
