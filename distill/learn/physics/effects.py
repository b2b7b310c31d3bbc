"""What a bounce does to one velocity: the simplest form in the contact offset that fits."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from scipy import optimize

from distill.learn.physics.law import listed
from distill.runtime.blobs import Table
from distill.runtime.tracking import Floats

NOISE = 0.1  # of a velocity that was read off one flight
OUTLIER = 0.7


@dataclass(frozen=True)
class Effect:
    """`code` gives the new velocity from `offset` and the old one, `{v}`."""

    words: str
    code: str
    constants: dict[str, float]
    predicted: Floats
    tables: dict[str, list[float]] = field(default_factory=dict)


def along_effect(before: Floats, after: Floats, buttons: Table, count: int) -> Effect:
    """For the velocity that turns back. With no evidence it is mirrored."""
    forms = [Effect("reverses", "-{v}", {}, -before)]
    if len(after) >= 2:
        forms.append(_line("becomes {speed:+.3g}", "speed", after, 0, speed=np.ones(len(after))))
        words = "is multiplied by {spring:.3g}"
        forms.append(_line(words, "spring * {v}", after, 0, spring=before))
    if len(after) >= 3:
        forms += _boosts(-before, after, buttons, count)
    return min(forms, key=lambda effect: _cost(effect, after))


def across_effect(offsets: Floats, before: Floats, after: Floats) -> tuple[Effect, float]:
    """For the other velocity, and what that form costs. With no evidence it stays."""
    forms = [Effect("stays", "{v}", {}, before)]
    if len(after) >= 3:
        words = "{slant:+.3g} for each pixel of the offset, {bias:+.3g}"
        code, line = "slant * offset + bias", {"slant": offsets, "bias": np.ones(len(after))}
        forms.append(_line(f"becomes {words}", code, after, 0, **line))
        forms.append(_line(f"changes by {words}", f"{{v}} + {code}", after, before, **line))
        forms += _stairs(offsets, after)
    if len(after) >= 6:
        forms.append(_parting(offsets, before, after))
    best = min(forms, key=lambda effect: _cost(effect, after))
    return best, _cost(best, after)


def _cost(effect: Effect, after: Floats) -> float:
    count = len(effect.constants) + len(effect.tables)
    error = _errors(effect.predicted, after).sum() / max(len(after), 1)
    return len(after) * math.log(error + NOISE**2) + count * math.log(len(after) + 3)


def _errors(predicted: Floats, after: Floats) -> Floats:
    """Squared, but capped; and the faster things fly, the rougher their velocities are."""
    scale = max(0.7 * after.std(), 1.0) if len(after) else 1.0
    return np.minimum(((predicted - after) / scale) ** 2, OUTLIER**2)


def robust_fit(table: Floats, wanted: Floats, noise: float) -> Floats:
    """The weights of the table's columns, little swayed by errors beyond the noise."""
    start = np.linalg.lstsq(table, wanted)[0]
    return optimize.least_squares(
        lambda w: table @ w - wanted,
        start,
        loss="soft_l1",
        f_scale=noise,
        jac=lambda w: table,
        ftol=1e-4,
    ).x


def _line(words: str, code: str, after: Floats, base: Floats | float, **columns: Floats) -> Effect:
    table = np.column_stack(list(columns.values()))
    weights = robust_fit(table, after - base, NOISE)
    constants = dict(zip(columns, weights.tolist(), strict=True))
    return Effect(words.format(**constants), code, constants, table @ weights + base)


def _parting(offsets: Floats, before: Floats, after: Floats) -> Effect:
    sides = np.where(offsets < offsets[:, None], -1, 1)
    best = (sides == np.sign(after)).sum(1).argmax()
    words = f"keeps its size, and points away from an offset of {offsets[best]:.1f}"
    code = "abs({v}) * (-1 if offset < middle else 1)"
    return Effect(words, code, {"middle": offsets[best]}, abs(before) * sides[best])


def _stairs(offsets: Floats, after: Floats) -> Iterator[Effect]:
    """Equal steps to either side of a middle, found by enumeration: the error has no slope."""
    spread = np.ptp(offsets) + 4
    middles = np.linspace(offsets.min() - spread / 2, offsets.max() + spread / 2, 160)
    middle, tread = (g.ravel() for g in np.meshgrid(middles, np.geomspace(1.5, spread, 50)))
    for top in 1, 2, 3:
        levels = np.clip(np.floor((offsets - middle[:, None]) / tread[:, None] + 0.5), -top, top)
        rise = levels @ after / np.maximum((levels * levels).sum(1), 1)
        errors = _errors(rise[:, None] * levels, after).sum(1)
        # Many staircases fit equally well; the one amid them keeps clear of the evidence.
        ties = np.flatnonzero(errors < errors.min() + NOISE)
        away = np.hypot(
            middle[ties] - middle[ties].mean(), top * (tread[ties] - tread[ties].mean())
        )
        best = ties[away.argmin()]
        if top > 1 and abs(levels[best]).max() < top:
            continue  # a step that nobody has seen
        stepped = levels[best] != 0
        height = np.median(after[stepped] / levels[best, stepped]) if stepped.any() else 0.0
        constants = {"middle": middle[best], "tread": tread[best], "rise": height}
        yield Effect(
            f"becomes {height:+.3g} for each {tread[best]:.1f} pixels that the offset is from "
            f"{middle[best]:.1f}, in up to {top} whole steps",
            f"rise * min(max(np.floor((offset - middle) / tread + 0.5), -{top}), {top})",
            constants,
            height * levels[best],
        )


def _boosts(mirror: Floats, after: Floats, buttons: Table, count: int) -> Iterator[Effect]:
    """Some buttons add speed, if held at the contact or, by `buttons`' columns, just before."""
    extra = after - mirror
    boosted = abs(extra) > 3 * NOISE
    could_gain = boosted | (abs(mirror) < abs(after).max() - 3 * NOISE)  # not yet at top speed
    for delay, held in enumerate(buttons.T if boosted.sum() >= 2 else []):
        boost = float(np.median(extra[boosted]))
        tries = np.bincount(held[could_gain], minlength=count).clip(1)
        table = 3 * np.bincount(held[boosted], minlength=count) >= 2 * tries
        if buttons_that_do := np.flatnonzero(table).tolist():
            yield Effect(
                f"reverses, and gains {abs(boost):.3g} with {listed(buttons_that_do)}",
                f"-{{v}} + boost * boosts[int(s[PRESSED + {delay}])]",
                {"boost": boost},
                mirror + boost * table[held] * could_gain,
                {"boosts": table.astype(float).tolist()},
            )
