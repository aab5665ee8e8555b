"""The effects of a talent, weapon, spell or special rule, as plain sentences."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dicewright.core.spec import Effect
from dicewright.core.wording import listed, signed


@dataclass(frozen=True)
class Vocabulary:
    """A game's words for all that an effect can name."""

    quantities: Mapping[str, tuple[str, str]]
    """For an amount of one, and for any other. Each has {} where the signed amount goes."""
    permissions: Mapping[str, str]
    conditions: Mapping[str, str]
    """Each can follow "when"."""

    def sentence(self, effect: Effect) -> str:
        """Such as "+2 damage, when it ran this second and the attack is in melee."."""
        if effect.quantity is None:
            gift = self.permissions[effect.permits or ""]
        else:
            one, many = self.quantities[effect.quantity]
            gift = (one if abs(effect.amount) == 1 else many).format(signed(effect.amount))
        conditions = listed([self.conditions[name] for name in dict.fromkeys(effect.when)])
        return f"{gift}, when {conditions}." if conditions else f"{gift}."

    def describe(self, effects: Sequence[Effect]) -> str:
        return " ".join(map(self.sentence, effects))

    def caption(self, text: str, effects: Sequence[Effect]) -> str:
        """An entry's own text, if it has any."""
        return text.strip() or self.describe(effects)
