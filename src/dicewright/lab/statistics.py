"""How far a count of games can be trusted."""

from math import sqrt
from statistics import NormalDist

_Z_95 = NormalDist().inv_cdf(0.975)


def rate_interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate, which stays sound near 0 and 1 and for few trials."""
    square = _Z_95**2
    centre = (successes + square / 2) / (trials + square)
    spread = _Z_95 * sqrt(successes * (trials - successes) / trials + square / 4)
    margin = spread / (trials + square)
    low = 0.0 if successes == 0 else centre - margin
    high = 1.0 if successes == trials else centre + margin
    return low, high
