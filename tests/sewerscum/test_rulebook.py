"""The rulebook, the tests and the designer's reference keep up with the rules."""

import re
from pathlib import Path
from typing import get_args

import pytest

from dicewright.core.rulebook import load_rulebook
from dicewright.games import GAMES
from dicewright.sewerscum import schema
from dicewright.sewerscum.settings import RuleSettings

NUMBERS = list(schema.RULE_NUMBERS)
HERE = Path(__file__).parent
WORDS = [
    word
    for names in (schema.QuantityName, schema.PermissionName, schema.ConditionName)
    for word in get_args(names)
]


def rules(**settings):
    path = GAMES["sewerscum"].content_dir / "rulebook.toml"
    book = load_rulebook(path, "sewerscum", "Sewerscum", RuleSettings(**settings))
    return {rule.number: rule for chapter in book.chapters for rule in chapter.rules}


def other_values(setting):
    others = [choice for choice in setting.choices or [] if choice != setting.value]
    return others or [float(setting.value) + 1]


CHANGES = [
    (number, setting.key.removeprefix("rules."), value)
    for number, rule in rules().items()
    for setting in rule.settings
    for value in other_values(setting)
]


def test_the_rulebook_has_every_rule_in_order_and_every_setting():
    book = rules()
    assert list(book) == NUMBERS
    assert all(rule.passages for rule in book.values())
    assert {name for _, name, _ in CHANGES} == set(RuleSettings.model_fields)


@pytest.mark.parametrize(("number", "name", "value"), CHANGES)
def test_changing_a_setting_changes_the_wording_of_its_rule(number, name, value):
    assert rules(**{name: value})[number].passages != rules()[number].passages


def test_every_rule_that_the_engine_or_the_rulebook_cites_exists():
    package = GAMES["sewerscum"].content_dir.parent
    text = "".join(
        path.read_text("utf-8") for kind in ("py", "toml") for path in package.rglob(f"*.{kind}")
    )
    assert set(re.findall(r"\bS\d+\b", text)) == set(NUMBERS)


def test_every_rule_setting_and_effect_is_named_in_a_test():
    text = "".join(path.read_text("utf-8") for path in HERE.glob("test_*.py"))
    assert [number for number in NUMBERS if f"def test_{number.lower()}_" not in text] == []
    names = [*RuleSettings.model_fields, *WORDS]
    assert [name for name in names if f'"{name}"' not in text and f"{name}=" not in text] == []


def test_the_designers_reference_has_every_key_and_word():
    text = (HERE.parents[1] / "docs" / "sewerscum-content.md").read_text("utf-8")
    specs = [spec for spec in schema.Spec.__subclasses__() if spec.__module__ == schema.__name__]
    keys = [key for spec in specs for key in spec.model_fields]
    names = [*keys, *WORDS, *get_args(schema.LessonCue)]
    assert [name for name in names if f"`{name}`" not in text] == []
