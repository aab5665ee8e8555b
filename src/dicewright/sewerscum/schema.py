"""The TOML of Sewerscum: a scenario, with the fighters, weapons and talents that it uses."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from dicewright.core.lessons import LessonBase
from dicewright.core.spec import Effect, Icon, Name, Spec, Text
from dicewright.sewerscum.settings import RuleSettings

MOST_SQUARES_ACROSS = 128
MOST_FIGURES_A_SIDE = 100
MOST_DICE = 100
RULE_NUMBERS = tuple(f"S{number}" for number in range(1, 29))
COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")

Pool = Annotated[int, Field(ge=0, le=MOST_DICE)]
Seconds = Annotated[int, Field(ge=0, le=100)]
Pace = Annotated[int, Field(ge=1, le=20)]
Range = Annotated[int, Field(ge=0, le=MOST_SQUARES_ACROSS)]
Weight = Annotated[int, Field(ge=0, le=100)]
At = tuple[int, int]

QuantityName = Literal[
    "attack_dice", "defense_dice", "grit_dice", "initiative_dice", "check_dice", "damage",
    "cooldown", "target_cooldown", "ally_defense_dice", "ally_grit_dice",
]  # fmt: skip
PermissionName = Literal["medic", "slip_away", "ignore_cover", "knock_down", "never_faint"]
ConditionName = Literal[
    "still", "running", "wounded", "beside_ally", "alone", "melee", "shot", "spell", "front",
    "flank", "rear", "flank_or_rear", "target_wounded", "target_prone",
]  # fmt: skip
_OF_THE_FIGHTER = ("still", "running", "wounded", "beside_ally", "alone")
_OF_A_WEAPON = (
    "attack_dice",
    "damage",
    "cooldown",
    "target_cooldown",
    "ignore_cover",
    "knock_down",
)
_APART_FROM_ATTACKS = (
    "grit_dice", "ally_grit_dice", "initiative_dice", "check_dice", "medic", "slip_away",
    "never_faint",
)  # fmt: skip
LessonCue = Literal["start", "pace", "facing", "cooldown", "hurt", "dying", "treating", "won"]


class EffectSpec(Effect):
    """One row of a talent or weapon."""

    quantity: QuantityName | None = None
    permits: PermissionName | None = None
    when: list[ConditionName] = Field([], max_length=10)

    def can_hold(self, condition: str) -> bool:
        return condition in _OF_THE_FIGHTER or self.subject not in _APART_FROM_ATTACKS


Effects = Annotated[list[EffectSpec], Field(max_length=20)]


class TalentSpec(Spec):
    name: Name
    text: Text = ""
    effects: Effects


class WeaponSpec(Spec):
    """A spell is written as a weapon, and is always to hand."""

    name: Name
    icon: Icon = "broadsword"
    text: Text = ""
    kind: Literal["melee", "ranged", "spell"]
    damage: int = Field(ge=0, le=1000)
    cooldown: Seconds
    roots: bool = False
    """No moving during its Cooldown."""
    reach: int = Field(2, ge=1, le=9)
    ranges: tuple[Range, Range, Range] | None = None
    """The farthest squares of the short, middle and long bands."""
    effects: Effects = []

    @model_validator(mode="after")
    def _effects_concern_its_attacks(self) -> Self:
        for effect in self.effects:
            if effect.subject not in _OF_A_WEAPON:
                raise ValueError(
                    f"{effect.subject} belongs in a talent. A weapon can have "
                    f"{', '.join(_OF_A_WEAPON)}"
                )
        return self

    @model_validator(mode="after")
    def _ranges_suit_kind(self) -> Self:
        if self.kind == "melee":
            if self.ranges is not None:
                raise ValueError("a melee weapon has a reach, not ranges")
        elif self.ranges is None or sorted(self.ranges) != list(self.ranges):
            raise ValueError("ranges must be short, middle and long, rising: such as [3, 6, 9]")
        return self


class MannerSpec(Spec):
    """What a figure cares about when a bot plays it. A weight of 10 is worth one attack die."""

    flanking: Weight = 0
    """Striking a flank or rear, beyond the dice that it gives."""
    patience: Weight = 0
    """How much it dislikes striking a foe's front."""
    cohesion: Weight = 0
    """Ending beside an ally."""
    caution: Weight = 5
    """Keeping foes off its own flanks and rear, and avoiding parting blows."""
    cruelty: Weight = 5
    """Picking on the badly hurt."""
    stalking: Weight = 0
    """Picking on foes who stand alone."""
    distance: Weight = 0
    """Shooting from afar and from cover, rather than closing."""
    feeds: bool = False
    """Attacks the fallen."""


class FighterSpec(Spec):
    name: Name
    icon: Icon = "goblin-head"
    text: Text = ""
    monster: bool = False
    movement: tuple[Pace, Pace, Pace]
    """Squares a second: normal, run and sprint."""
    combat_skill: Pool
    ballistic_skill: Pool
    brawn: Pool
    grit: Pool
    wounds: int = Field(ge=1, le=10_000)
    agility: Pool
    perception: Pool
    willpower: Pool
    defense: Pool
    weapons: list[Name] = Field(min_length=1, max_length=20)
    """It starts with the first in hand."""
    talents: list[Name] = Field([], max_length=20)
    manner: Name = "soldier"

    @model_validator(mode="after")
    def _paces_rise(self) -> Self:
        if sorted(self.movement) != list(self.movement):
            raise ValueError("movement must be normal, run and sprint, rising: such as [2, 3, 4]")
        return self


class FigureSpec(Spec):
    fighter: Name
    name: Name | None = None
    at: At
    """Column and row, from 0 at the top left."""
    facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
    damage: int = Field(0, ge=0, le=10_000)
    """Already suffered. With no Wounds left, it starts out dying."""
    arrives: int = Field(0, ge=0, le=10_000)
    """A latecomer comes on as this second ends."""


class SideSpec(Spec):
    name: Name
    figures: list[FigureSpec] = Field(min_length=1, max_length=MOST_FIGURES_A_SIDE)


class StuckDoorSpec(Spec):
    """The skill check that opens a door. Any other door just takes an action."""

    at: At
    attribute: Literal["brawn", "agility", "perception", "willpower"] = "brawn"
    successes: int = Field(1, ge=1, le=MOST_DICE)
    cooldown: Seconds = 1
    roots: bool = False


class LessonSpec(LessonBase):
    rule_numbers = RULE_NUMBERS

    cue: LessonCue


class ScenarioSpec(Spec):
    game: Literal["sewerscum"]
    title: Name
    summary: Text = ""
    goal: Literal["clear"] = "clear"
    time_limit: int = Field(120, ge=1, le=10_000)
    ambush_distance: int | None = Field(None, ge=1, le=MOST_SQUARES_ACROSS)
    """If set, the second side lies in wait, and springs when a goblin is this near."""
    map: str
    sides: tuple[SideSpec, SideSpec]
    """The goblins, then the hostiles."""
    stuck_doors: list[StuckDoorSpec] = Field([], max_length=1000)
    lessons: list[LessonSpec] = Field([], max_length=100)
    rules: RuleSettings = RuleSettings()
    fighters: dict[str, FighterSpec]
    weapons: dict[str, WeaponSpec]
    talents: dict[str, TalentSpec]
    manners: dict[str, MannerSpec]
