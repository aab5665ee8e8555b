"""Each game's rulebook, tests and designer's reference keep up with its rules."""

import re
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest

from dicewright.core.rulebook import load_rulebook
from dicewright.core.spec import Spec
from dicewright.games import GAMES

HERE = Path(__file__).parent
every_game = pytest.mark.parametrize("game", GAMES)


def schema(game):
    return import_module(f"dicewright.{game}.schema")


def numbers(game):
    return list(schema(game).LessonSpec.rule_numbers)


def effect_words(game):
    kinds = ("QuantityName", "PermissionName", "ConditionName")
    return [word for kind in kinds for word in get_args(getattr(schema(game), kind))]


def rules(game, **settings):
    entry = GAMES[game]
    path = entry.content_dir / "rulebook.toml"
    book = load_rulebook(path, game, entry.title, entry.ruleset().rules(**settings))
    return {rule.number: rule for chapter in book.chapters for rule in chapter.rules}


def other_values(setting):
    others = [choice for choice in setting.choices or [] if choice != setting.value]
    return others or [float(setting.value) + 1]


def changes(game):
    return [
        (game, number, setting.key.removeprefix("rules."), value)
        for number, rule in rules(game).items()
        for setting in rule.settings
        for value in other_values(setting)
    ]


@every_game
def test_the_rulebook_has_every_rule_in_order_and_every_setting(game):
    book = rules(game)
    assert list(book) == numbers(game)
    assert all(rule.passages for rule in book.values())
    settings = GAMES[game].ruleset().rules.model_fields
    assert {name for _, _, name, _ in changes(game)} == set(settings)


@pytest.mark.parametrize(
    ("game", "number", "name", "value"), [change for game in GAMES for change in changes(game)]
)
def test_changing_a_setting_changes_the_wording_of_its_rule(game, number, name, value):
    assert rules(game, **{name: value})[number].passages != rules(game)[number].passages


@every_game
def test_every_rule_that_the_engine_or_the_rulebook_cites_exists(game):
    package = GAMES[game].content_dir.parent
    text = "".join(
        path.read_text("utf-8") for kind in ("py", "toml") for path in package.rglob(f"*.{kind}")
    )
    letter = numbers(game)[0][0]
    assert set(re.findall(rf"\b{letter}\d+\b", text)) == set(numbers(game))


@every_game
def test_every_rule_setting_and_effect_is_named_in_a_test(game):
    text = "".join(path.read_text("utf-8") for path in (HERE / game).glob("test_*.py"))
    assert [number for number in numbers(game) if f"def test_{number.lower()}_" not in text] == []
    names = [*GAMES[game].ruleset().rules.model_fields, *effect_words(game)]
    assert [name for name in names if f'"{name}"' not in text and f"{name}=" not in text] == []


@every_game
def test_the_designers_reference_has_every_key_and_word(game):
    text = (HERE.parent / "docs" / f"{game}-content.md").read_text("utf-8")
    tables = [one for one in vars(schema(game)).values() if isinstance(one, type)]
    specs = [
        one for one in tables if issubclass(one, Spec) and one.__module__ == schema(game).__name__
    ]
    keys = [key for spec in specs for key in spec.model_fields]
    names = [*keys, *effect_words(game), *get_args(schema(game).LessonCue)]
    assert [name for name in names if f"`{name}`" not in text] == []
