"""Sewerscum as the table, the lab and the command line know it."""

from dicewright.core.game import RandomBot
from dicewright.core.ruleset import BotKind, Campaigns, Ruleset
from dicewright.sewerscum import events, wire
from dicewright.sewerscum.bots.scripted import Scripted
from dicewright.sewerscum.calculators.answers import CALCULATORS
from dicewright.sewerscum.campaign.gathering import gather
from dicewright.sewerscum.campaign.scenario import CampaignScenario
from dicewright.sewerscum.campaign.schema import CampaignSpec
from dicewright.sewerscum.counter import COUNTS
from dicewright.sewerscum.roster import FighterRoster
from dicewright.sewerscum.rules.profiles import Manner
from dicewright.sewerscum.scenario import FightScenario
from dicewright.sewerscum.schema import MannerSpec, ScenarioSpec
from dicewright.sewerscum.settings import RuleSettings
from dicewright.sewerscum.vocabulary import VOCABULARY

_FORMATION = Manner(MannerSpec(cohesion=60, caution=5))
_SKIRMISH = Manner(MannerSpec(flanking=40, patience=60, caution=2))


RULESET = Ruleset(
    schema=ScenarioSpec,
    rules=RuleSettings,
    build=FightScenario,
    bots={
        "scripted": BotKind("Plays each figure in character", Scripted),
        "formation": BotKind(
            "Fights shoulder to shoulder", lambda dice: Scripted(dice, _FORMATION)
        ),
        "skirmish": BotKind(
            "Works round to flanks and rears", lambda dice: Scripted(dice, _SKIRMISH)
        ),
        "random": BotKind("Gives any legal order", RandomBot),
    },
    doctrines=("formation", "skirmish"),
    counts=COUNTS,
    roster=FighterRoster,
    vocabulary=VOCABULARY,
    calculators=CALCULATORS,
    plan=wire.Plan,
    query=wire.Query,
    event=events.AnyEvent,
    spreadsheets=("fighters", "weapons"),
    campaigns=Campaigns("jobs", CampaignSpec, CampaignScenario, gather),
)
