"""The one log of a screen, which two people may share."""

from collections.abc import Sequence

from dicewright.core.ruleset import Presenter, Viewer
from dicewright.core.wire import Event


class ScreenLog:
    """Only ever grows, and tells each event once.

    An event that the present viewer can't see waits until one who can has the screen.
    """

    def __init__(self, presenter: Presenter, viewers: Sequence[Viewer]) -> None:
        self.events: list[Event] = []
        self._presenter = presenter
        self._read = dict.fromkeys(viewers, 0)
        self._owed: dict[Viewer, list[Event]] = {viewer: [] for viewer in viewers}

    def catch_up(self, viewer: Viewer) -> None:
        news = self._news(viewer)
        self.events += self._owed[viewer]
        self.events += news
        self._owed[viewer].clear()
        for other in self._owed.keys() - {viewer}:
            told = {event.model_dump_json() for event in news}
            self._owed[other] += (
                event for event in self._news(other) if event.model_dump_json() not in told
            )

    def _news(self, viewer: Viewer) -> Sequence[Event]:
        news = self._presenter.events(viewer, self._read[viewer])
        self._read[viewer] += len(news)
        return news
