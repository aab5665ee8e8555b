from math import comb

import pytest

from dicewright.lab.statistics import rate_interval


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    [(50, 100, (0.4038, 0.5962)), (81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))],
)
def test_known_wilson_intervals(successes, trials, interval):
    assert rate_interval(successes, trials) == pytest.approx(interval, abs=1e-4)


def test_the_interval_holds_the_observed_rate_and_stays_in_range():
    for trials in (1, 2, 7, 1000):
        for successes in range(trials + 1):
            low, high = rate_interval(successes, trials)
            assert 0 <= low <= successes / trials <= high <= 1


@pytest.mark.parametrize("rate", [0.03, 0.25, 0.5, 0.9])
def test_the_interval_holds_the_true_rate_95_times_in_100(rate):
    trials, coverage = 500, 0
    for successes in range(trials + 1):
        low, high = rate_interval(successes, trials)
        chance = comb(trials, successes) * rate**successes * (1 - rate) ** (trials - successes)
        coverage += chance * (low <= rate <= high)
    assert coverage == pytest.approx(0.95, abs=0.015)
