"""A campaign, ready to be played any number of times."""

from collections import Counter

from dicewright.core.dice import Dice
from dicewright.core.ruleset import Presenter, Scenario
from dicewright.core.saving import State
from dicewright.core.watching import Watch
from dicewright.sewerscum.campaign.audit import audit
from dicewright.sewerscum.campaign.presenter import YearPresenter
from dicewright.sewerscum.campaign.schema import CampaignSpec
from dicewright.sewerscum.campaign.sites import Sites
from dicewright.sewerscum.campaign.watching import YearCounter, YearWatch, year_topics
from dicewright.sewerscum.rules.household import Charter
from dicewright.sewerscum.rules.year import UNRECORDED, Year, begin_year

_MOST_ICONS = 6


class CampaignScenario(Scenario):
    spec: CampaignSpec
    usual_games = 500
    time_unit = "seconds of fighting"

    def __init__(self, spec: CampaignSpec) -> None:
        audit(spec)
        self.spec = spec
        self._sites = Sites(spec)
        self.charter = Charter(spec, self._sites.rules, self._sites.sheet, self._sites.muster)
        self.title, self.summary, self.rules = spec.title, spec.summary, spec.rules
        self.kind, self.teaches = "campaign", False
        self.sides = ("Goblins", "The sewers")
        party = [spec.fighters[member.fighter] for member in spec.party]
        foes = [delve.sides[1].figures for delve in spec.delves.values()]
        self.figures = (len(party), max(map(len, foes)))
        self.roles = (dict(enumerate(fighter.name for fighter in party)), {})
        icons = dict.fromkeys(spec.fighters[one.fighter].icon for band in foes for one in band)
        self.icons = (list(dict.fromkeys(one.icon for one in party)), list(icons)[:_MOST_ICONS])
        self.forbiddable = {}
        self.topics = year_topics(spec, self._sites.layouts())

    def start(self, dice: Dice) -> Year:
        return begin_year(self.charter, dice, UNRECORDED)

    def start_counted(self, dice: Dice, counts: tuple[Counter[str], Counter[str]]) -> Year:
        return begin_year(self.charter, dice, YearCounter(counts))

    def watch(self, dice: Dice) -> Watch:
        return YearWatch(self.charter, dice)

    def present(self, dice: Dice) -> Presenter:
        return YearPresenter(self.charter, self._sites, dice)

    def restore(self, saved: State) -> Presenter:
        return YearPresenter(self.charter, self._sites, saved)
