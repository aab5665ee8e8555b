"""Figures as sentences and as rows of a chart."""

from dicewright.core.sheets import Span
from dicewright.core.wording import count
from dicewright.lab.results import Difference, Estimate
from dicewright.lab.trials import Run, Totals, public_name, spelt

UNSUPPORTED = "not supported by these games"
UNCHANGED = "changed no game"


def percent(rate: Estimate) -> str:
    return f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})"


def points(change: Estimate) -> str:
    value, low, high = (
        f"{100 * one:+.1f}".replace("-", "−") for one in (change.value, change.low, change.high)
    )
    return f"{value} points ({low} to {high})"


def span(label: str, estimate: Estimate, series: str = "", remark: str = "") -> Span:
    """In hundredths."""
    is_faint = isinstance(estimate, Difference) and not estimate.is_supported
    return Span(
        label=label,
        series=series,
        value=100 * estimate.value,
        low=100 * estimate.low,
        high=100 * estimate.high,
        remark=remark or (UNSUPPORTED if is_faint else ""),
        is_faint=is_faint,
    )


def is_unchanged(run: Run, total: Totals) -> bool:
    return total.fingerprint == run.totals[total.arm.baseline or 0].fingerprint


def change_span(run: Run, total: Totals, series: str = "") -> Span:
    remark = UNCHANGED if is_unchanged(run, total) else ""
    return span(total.arm.label, total.difference(), series, remark)


def effect(run: Run, total: Totals, condition: str) -> str:
    """The condition opens the sentence, such as "With rules.flank_dice = 3"."""
    side, difference = run.asked.side, total.difference()
    name, before = run.loaded.scenario.sides[side], run.totals[total.arm.baseline or 0].rate(side)
    if is_unchanged(run, total):
        return f"{condition}, every game ended just as it did before."
    rates = f"{total.rate(side).value:.1%} against {before.value:.1%}, or {points(difference)}"
    if not difference.is_supported:
        return f"{condition}, the games don't support a difference in wins for {name}: {rates}."
    return f"{condition}, wins for {name} {'rise' if difference.value > 0 else 'fall'}: {rates}."


def players(bots: tuple[str, str]) -> str:
    return f"{bots[0]} on both sides" if bots[0] == bots[1] else f"{bots[0]} against {bots[1]}"


def method(run: Run) -> str:
    asked = run.asked
    games = f"{run.games:,} {count(run.games, 'game').split()[-1]}"
    stopped = f" It was stopped early, of {run.wanted:,}." if run.games < run.wanted else ""
    changes = f", with {spelt(asked.settings)}" if asked.settings else ""
    return (
        f"{public_name(asked.scenario)}{changes}: {games} of each thing tried, "
        f"on the same dice (seed {asked.seed}).{stopped} Bots: {players(asked.bots)}. "
        "Brackets hold 95% intervals."
    )
