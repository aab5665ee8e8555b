"""One narrated fight. All that a viewer is sent is made here, from what that viewer knows."""

from collections.abc import Sequence

from dicewright.core.dice import Dice
from dicewright.core.errors import IllegalOrder
from dicewright.core.game import Order
from dicewright.core.lessons import Teacher
from dicewright.core.ruleset import Presenter, Viewer
from dicewright.core.wire import Event
from dicewright.sewerscum.present import sheets, wording
from dicewright.sewerscum.present.lessons import cues
from dicewright.sewerscum.present.narrator import Narrator
from dicewright.sewerscum.present.outlook import Outlook
from dicewright.sewerscum.present.planner import Planner
from dicewright.sewerscum.present.plans import check_plan, command, takes_plans
from dicewright.sewerscum.present.previews import preview
from dicewright.sewerscum.present.tokens import is_visible, token
from dicewright.sewerscum.rules.battle import Battle, Phase
from dicewright.sewerscum.rules.fight import Fight, begin_fight
from dicewright.sewerscum.schema import ScenarioSpec
from dicewright.sewerscum.wire import Cancel, Command, Plan, Preview, Prompt, Query, Sheet, View


class FightPresenter(Presenter):
    game: Fight

    def __init__(self, spec: ScenarioSpec, layout: Battle, dice: Dice) -> None:
        self._spec = spec
        self._narrator = Narrator(spec)
        self._battle = self._narrator.battle = layout.copy(dice, self._narrator)
        self.game = begin_fight(self._battle)
        self._planner = Planner(self.game)
        self._teacher = Teacher(spec.lessons)

    def view(self, viewer: Viewer, commands: bool) -> View:
        battle = self._battle if viewer is None else self.game.as_seen_by(viewer, Dice()).battle
        side = viewer if commands else None
        prompt = self._prompt(side)
        if prompt is not None:
            pupil = battle.fighters[prompt.figure]
            self._teacher.teach(cues(battle, pupil), (battle.second, pupil.id))
        return View(
            tiles=sheets.tiles(battle),
            front_arc=self._spec.rules.front_arc,
            flank_arc=self._spec.rules.flank_arc,
            second=battle.second,
            time_limit=battle.setup.time_limit,
            aftermath=battle.is_aftermath,
            figures=self._sheets(battle, viewer),
            timeline=sheets.timeline(battle),
            prompt=prompt,
            commands=[] if side is None else self._commands(side),
            lessons=list(self._teacher.taught),
            result=battle.outcome and wording.result(self._spec, battle, battle.outcome),
        )

    def events(self, viewer: Viewer, start: int) -> Sequence[Event]:
        return self._narrator.logs[viewer][start:]

    def preview(self, side: int, query: Query) -> Preview:
        return preview(self._outlook(side, query.figure), query)

    def give(self, side: int, plans: Sequence[Plan]) -> None:
        for plan in plans:
            outlook = self._outlook(side, plan.figure)
            if not isinstance(plan, Cancel):
                check_plan(outlook, plan)
        for plan in plans:
            if isinstance(plan, Cancel):
                self._planner.cancel(plan.figure)
            else:
                self._planner.give(plan)

    def next_order(self) -> Order | None:
        return self._planner.next_order()

    def _outlook(self, side: int, figure: int) -> Outlook:
        battle = self._battle
        if battle.outcome is not None:
            raise IllegalOrder("S27", "The fight is over.")
        if not any(fighter.id == figure for fighter in battle.team(side)):
            raise IllegalOrder("S12", "That figure is not yours to command.")
        fighter = battle.fighters[figure]
        if not takes_plans(battle, fighter):
            if fighter.is_standing():
                raise IllegalOrder("S25", f"{fighter.name} is busy with Medic.")
            raise IllegalOrder("S23", f"{fighter.name} is in no state to take orders.")
        return Outlook(self.game, figure)

    def _sheets(self, battle: Battle, viewer: Viewer) -> list[Sheet]:
        known = self._narrator.known[viewer]
        return [
            sheets.sheet(
                battle, one, token(battle, one) if is_visible(one, viewer) else known[one.id]
            )
            for one in battle.fighters
            if one.id in known
        ]

    def _commands(self, side: int) -> list[Command]:
        return [
            command(Outlook(self.game, fighter.id), self._planner.plan_of(fighter.id))
            for fighter in self._battle.team(side)
            if takes_plans(self._battle, fighter)
        ]

    def _prompt(self, side: int | None) -> Prompt | None:
        battle = self._battle
        if battle.outcome is not None or battle.deciding().side != side:
            return None
        me = battle.deciding()
        note = self._planner.notes.get(me.id)
        if battle.phase is Phase.ACTIONS:
            text = f"{note} Whom now?" if note else f"Whom does {me.name} attack?"
            return Prompt(figure=me.id, kind="act", text=text)
        if battle.is_aftermath:
            note = "The fight is won, but a friend is dying: click the friend to use Medic."
        text = f"What does {me.name} do?"
        return Prompt(figure=me.id, kind="move", text=f"{note} {text}" if note else text)
