"""Slow, obvious geometry in floats, which shares nothing with the engine's. Lengths are inches."""

from heapq import heappop, heappush
from itertools import count, pairwise
from math import atan2, cos, dist, inf, pi, sin, tau

HAIR = 1e-7
_RING = 24


def centre(model):
    return model.x / 100, model.y / 100


def radius(model):
    return round(50 * model.type.spec.base) / 100


def gap(one, other):
    return dist(centre(one), centre(other)) - radius(one) - radius(other)


def groups(models, coherency):
    """How many separate groups they make."""
    found = []
    for model in models:
        near = [one for one in found if any(gap(model, m) <= coherency + HAIR for m in one)]
        found = [one for one in found if one not in near]
        found.append([model, *(member for one in near for member in one)])
    return len(found)


def edges(outline):
    return pairwise([*outline, outline[0]])


def to_segment(point, a, b):
    (x, y), (ax, ay), (bx, by) = point, a, b
    along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / (dist(a, b) ** 2 or 1)
    along = min(max(along, 0), 1)
    return dist(point, (ax + along * (bx - ax), ay + along * (by - ay)))


def _turn(origin, a, b):
    """The signed angle from one point to another, as seen from the origin."""
    (x, y), (ax, ay), (bx, by) = origin, a, b
    return (atan2(by - y, bx - x) - atan2(ay - y, ax - x) + pi) % tau - pi


def to_area(point, outline):
    """Nothing, if the outline winds round the point."""
    if abs(sum(_turn(point, a, b) for a, b in edges(outline))) > pi:
        return 0
    return min(to_segment(point, a, b) for a, b in edges(outline))


def between_segments(a, b, c, d):
    apart = min(to_segment(a, c, d), to_segment(b, c, d), to_segment(c, a, b), to_segment(d, a, b))
    crosses = _turn(a, b, c) * _turn(a, b, d) < -HAIR and _turn(c, d, a) * _turn(c, d, b) < -HAIR
    return 0 if crosses else apart


def shortest_path(start, goal, base_radius, table, outlines, circles, limit):
    """No longer than the true one, and within about 1% of it. Infinite if over the limit.

    Each circle is a centre, and how near to it the centre of the base may come. Corners are circles
    too, and the path may cut inside any of them as far as a polygon inscribed in it.
    """
    slack = cos(pi / _RING) - HAIR
    walls = [edge for outline in outlines for edge in edges(outline)]
    rings = [*circles, *((corner, base_radius) for corner, _ in walls)]
    points = [
        (x + size * cos(tau * k / _RING), y + size * sin(tau * k / _RING))
        for (x, y), size in rings
        for k in range(_RING)
    ]

    def is_clear(a, b):
        return all(to_segment(at, a, b) >= size * slack for at, size in circles) and all(
            between_segments(a, b, *wall) >= base_radius * slack for wall in walls
        )

    def is_on_table(point):
        margin = base_radius * slack
        return all(margin <= at <= side - margin for at, side in zip(point, table, strict=True))

    if is_clear(start, goal):
        return dist(start, goal) if dist(start, goal) <= limit else inf
    useful = [at for at in points if dist(start, at) + dist(at, goal) <= limit]
    left = {start, goal, *(at for at in useful if is_on_table(at) and is_clear(at, at))}
    ties = count()
    legs = [(0, next(ties), 0, start, start)]
    while legs:
        _, _, cost, before, here = heappop(legs)
        if here in left and is_clear(before, here):
            if here == goal:
                return cost
            left.remove(here)
            for there in left:
                onward = cost + dist(here, there)
                if (promise := onward + dist(there, goal)) <= limit:
                    heappush(legs, (promise, next(ties), onward, here, there))
    return inf
