"""A designer's own campaign, and what `check` says of its faults."""

import json
from pathlib import Path

import pytest

from dicewright.cli.app import main

YEAR = """\
game = "sewerscum"
title = "My Year"
failure = "Nobody noticed."
hunger = ["medic"]
level_costs = [1]
party = [{ fighter = "mercenary", names = ["Gorz"] }]

[delves]
drain = "maps/drain.toml"

[difficulties]
easy = {}
normal = {}
hard = { monster_talents = ["medic"], rules = { rests = 0 } }

[seasons.wet]
name = "Wet"
weeks = 1
squares = { "," = "~" }
goblin_talents = ["medic"]
rules = { sludge_cost = 3 }

[seasons.dry]
name = "Dry"
weeks = 1

[patrons.cook]
name = "The Cook"
ranks = [{ title = "Scrapings", favour = 2 }]
ending = "You sleep behind the ovens."

[jobs.mop]
delve = "drain"
seasons = ["wet", "dry"]
favour = { cook = 1 }

[jobs.dust]
delve = 'drain'
seasons = ["dry"]
after = { won = ["mop"] }
unless = { lost = ["mop"] }
favour.cook = 1

[gear.knife]
name = "Knife"
slot = "hand"
price = 1
fighters = ["mercenary"]
weapon = "dagger"
replaces = "sword"
seasons = ['wet']

[advances.nurse]
name = "Nurse"
level = 1
talents = ['medic']
"""
DRAIN = """\
game = "sewerscum"
title = "The Drain"
delve = true
goal = "reach"
map = '''
>..,.=.*
##!#.#..
'''

[rules]
check_oil = 1

[fighters.giant_rat]
wounds = 1
weapons = ["dagger"]
manner = "soldier"

[[features]]
at = [2, 1]
opens = [[5, 0]]

[[sides]]
name = "Goblins"
figures = [{ fighter = "watchman", at = [1, 0], facing = "e" }]

[[sides]]
name = "Vermin"
figures = [{ fighter = "giant_rat", at = [7, 1], facing = "w", lurks = true }]
"""
FILES = {"year.toml": YEAR, "maps/drain.toml": DRAIN}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Writes the files with one edit, and runs a command on the campaign."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "400")
    Path("maps").mkdir()

    def run(command, *options, edit=("", "", ""), status=0):
        for name, text in FILES.items():
            assert name != edit[0] or text.count(edit[1]) == 1
            Path(name).write_text(text.replace(*edit[1:]) if name == edit[0] else text, "utf-8")
        with pytest.raises(SystemExit) as exit:
            main([command, "year.toml", *options])
        printed = capsys.readouterr()
        assert exit.value.code == status, printed.err
        return printed.err.replace("\\", "/") if status else printed.out

    return run


def place_of(file, text):
    return f"{file}, line {FILES[file][: FILES[file].index(text)].count(chr(10)) + 1}"


def test_a_designers_own_campaign_is_checked_and_played(run):
    assert "is valid" in run("check")
    counts = run("simulate", "--games", "10", "--jobs", "1", "--counts", "--json")
    assert all(f"{what} {job}" in counts for what in ("offered", "won") for job in ("mop", "dust"))
    assert json.loads(counts)["games"] == 10


@pytest.mark.parametrize(
    ("file", "good", "bad"),
    [
        *(
            ("year.toml", line.replace("@", name), line.replace("@", name + "x"))
            for line, name in [
                ('hunger = ["@"]', "medic"),
                ('fighter = "@"', "mercenary"),
                ('"maps/@.toml"', "drain"),
                ('monster_talents = ["@"]', "medic"),
                ("{ @ = 0 }", "rests"),
                ('goblin_talents = ["@"]', "medic"),
                ("{ @ = 3 }", "sludge_cost"),
                ('delve = "@"', "drain"),
                ('["wet", "@"]', "dry"),
                ("{ @ = 1 }", "cook"),
                ('won = ["@"]', "mop"),
                ('lost = ["@"]', "mop"),
                ('fighters = ["@"]', "mercenary"),
                ('weapon = "@"', "dagger"),
                ('replaces = "@"', "sword"),
                ("['@']", "wet"),
                ("['@']", "medic"),
            ]
        ),
        ("year.toml", '"maps/drain.toml"', '"sewerscum/mirrorx"'),
        ("maps/drain.toml", '"soldier"', '"soldierx"'),
        ("maps/drain.toml", '"dagger"', '"daggerx"'),
        ("maps/drain.toml", '"giant_rat"', '"giant_ratx"'),
        ("maps/drain.toml", '"watchman"', '"watchmanx"'),
        ("maps/drain.toml", "check_oil", "check_oilx"),
    ],
)
def test_check_names_a_reference_to_nothing_with_its_file_and_line(run, file, good, bad):
    fault = run("check", edit=(file, good, bad), status=2)
    (name,) = [word for word in bad.translate(PLAIN).split() if word.endswith("x")]
    assert f"{place_of(file, good)}:" in fault
    assert name in fault


PLAIN = str.maketrans("\"'[]{}/.,", " " * 9)


@pytest.mark.parametrize(
    ("file", "good", "bad", "at", "words"),
    [
        ("maps/drain.toml", ">..,.=", ">...#=", 'goal = "', "(*) at [7, 0] is unreachable"),
        ("maps/drain.toml", "=.*", "=..", 'goal = "', "needs the goal (*)"),
        ("maps/drain.toml", ">..,", "...,", "map =", "needs an exit"),
        ("maps/drain.toml", ">..,", ">.=,", None, None),
        ("maps/drain.toml", "[[5, 0]]", "[[4, 0]]", "opens", "no door, grate or channel at [4, 0]"),
        ("maps/drain.toml", "at = [2, 1]", "at = [3, 1]", "at = [2", "nearest"),
        ("maps/drain.toml", 'delve = true\ngoal = "reach"', "", "", "delve = true"),
        ("year.toml", '"~"', '"#"', 'goal = "', "In Wet, the goal (*) at [7, 0] is unreachable"),
        ("year.toml", '"~"', '"?"', "squares", "'?' is unknown"),
        ("year.toml", '= ["dry"]', '= ["wet"]', "after", "can never be offered"),
        ("year.toml", 'won = ["mop"]', 'won = ["dust"]', "after", "can never be offered"),
        ("year.toml", "{ lost", "{ won", "[jobs.dust]", "can never be offered"),
        ("year.toml", '{ won = ["mop"]', '{ won = ["mop"], lost = ["mop"]', "[jobs.dust]", "both"),
        ("year.toml", '["wet", "dry"]', '["wet"]', "[seasons.dry]", "needs a job"),
        ("year.toml", "level = 1", "level = 2", "level = 1", "no cost for level 2"),
        ("year.toml", "maps/drain.toml", "year.toml", "drain =", "not a scenario"),
    ],
)
def test_check_names_an_unreachable_goal_and_a_job_never_offered(run, file, good, bad, at, words):
    fault = run("check", edit=(file, good, bad), status=2 if words else 0)
    if words:
        assert words in fault
        blamed = file if at in FILES[file] else "maps/drain.toml"
        assert not at or f"{place_of(blamed, at)}:" in fault


def test_check_sees_that_a_lever_behind_its_own_grate_opens_nothing(run):
    edit = (">..,.=.*\n##!#.#..\n'''", ">=.,.=.*\n##!#.#..\n'''")
    moved = DRAIN.replace(*edit).replace("[1, 0]", "[0, 0]").replace("[[5, 0]]", "[[1, 0]]")
    assert "unreachable" in run("check", edit=("maps/drain.toml", DRAIN, moved), status=2)
