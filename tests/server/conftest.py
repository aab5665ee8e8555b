from contextlib import ExitStack

import pytest
from server.harness import running
from table.toy import RULEBOOK, ToyEntry

from dicewright import games
from dicewright.server.limits import Limits


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:
        yield lambda named=None, **limits: stack.enter_context(
            running(named, Limits(**limits), tmp_path / "static")
        )


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """Makes the toy the only game, and gives its content folder."""
    folder = tmp_path / "toy"
    (folder / "scenarios").mkdir(parents=True)
    (folder / "scenarios/race.toml").write_text('game = "toy"\ntitle = "Race"\n')
    (folder / "rulebook.toml").write_text(RULEBOOK)
    monkeypatch.setattr(games, "GAMES", {"toy": ToyEntry("toy", "Toy", "Dice.", folder)})
    return folder


@pytest.fixture
def site(toy, start):
    return start()
