"""The `simulate` command."""

from typing import Annotated

from typer import Option

from dicewright.cli.options import AsJson, Scenario, Settings, parse_settings
from dicewright.core.errors import BadInput
from dicewright.games import Loaded, load

MAX_GAMES = 1_000_000_000
MAX_JOBS = 256


def simulate(
    scenario: Scenario,
    games: Annotated[int, Option(min=1, max=MAX_GAMES, help="How many games to play.")] = 2000,
    seed: Annotated[int, Option(help="The same seed plays the same games.")] = 1,
    jobs: Annotated[
        int | None,
        Option(min=1, max=MAX_JOBS, help="How many processes.", show_default="one for each core"),
    ] = None,
    bots: Annotated[
        str, Option(metavar="A,B", help="Each side's bot, or one name for both.")
    ] = "scripted",
    settings: Settings = None,
    counts: Annotated[bool, Option("--counts", help="Also count what each side does.")] = False,
    as_json: AsJson = False,
) -> None:
    """Let bots play a scenario many times, and give the win rates with 95% intervals."""
    # Imported here so that the other commands start without the engines.
    from dicewright.cli import results
    from dicewright.lab import simulate as lab

    changes = parse_settings(settings)
    loaded = load(scenario, changes)
    pair = _parse_bots(bots, loaded)
    results.warn_if_interpreted()
    with results.progress_bar(games) as show:
        run = lab.simulate(
            loaded, games, seed=seed, bots=pair, jobs=jobs, counted=counts, on_progress=show
        )
    (results.show_json if as_json else results.show_tables)(loaded, changes, run)


def _parse_bots(option: str, loaded: Loaded) -> tuple[str, str]:
    names = [name.strip() for name in option.split(",")]
    try:
        if len(names) > 2:
            raise BadInput("There are two sides, so name one bot or two.")
        for name in names:
            loaded.bot(name)
    except BadInput as error:
        raise BadInput(f"--bots {option}: {error}") from None
    return names[0], names[-1]
