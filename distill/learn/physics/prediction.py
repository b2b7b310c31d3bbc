"""The compiled loop that judges a hypothesis: filter along the tracks, and predict from there."""

import numpy as np

from distill.learn.physics import forms
from distill.learn.physics.forms import FORMS
from distill.model.kernels import kernel
from distill.runtime.compiling import compiled, inlined
from distill.runtime.tracking import (
    AGE,
    AIM_X,
    DOUBT_X,
    SEEN_LEAST,
    SEEN_MOST,
    SLOT,
    UNSEEN,
    VX,
    Floats,
    X,
    follow_flight,
    follow_place,
    missed_by,
    pressed,
)

HORIZON = 12  # frames
WORST = 8.0  # pixels; a larger error is some other law at work, and counts no more
MOST_SLIPS = 3  # in a row
DOUBT = 0.2  # the error that a slip has to save

# The table of constants has a row for each form, and for the buttons and the filters.
# A row starts with whether it is switched on.
ROW = {name: row for row, name in enumerate([*FORMS, "buttons", "slip", "flight", "place"])}
GRAVITY, THRUST, DRAG, SPEED_LIMIT, COAST, GLIDE, STEER, AIM, AIM_LOW, AIM_HIGH, EASE = range(11)
PURSUE, CHASE, STOP_LOW, STOP_HIGH, BOUNCE_LOW, BOUNCE_HIGH, _ = range(11, 18)
BUTTONS, SLIP, FLIGHT, PLACE = range(18, 22)

# The columns of the evidence, which has a row for each object and frame.
# Predictions start from the rows that are JUDGED.
PRESS, BORN, SEEN, LEAST, MOST, JUDGED, LEADER, MOVING = range(8)
# What the loop notes for each row. The trail is the place before each tick.
MISS, SLIPS, TRAIL = range(3)


@inlined
def _advance(s: Floats, c: Floats, button: float, moving: bool) -> None:
    """One tick under the forms that are switched on in `c`. The other object is in slot two."""
    if c[COAST, 0]:
        forms.gravity(s, 0, c[GRAVITY, 1])
        forms.thrust(s, 0, button, c[THRUST, 1])
        if c[DRAG, 0]:
            forms.drag(s, 0, c[DRAG, 1])
        if c[SPEED_LIMIT, 0]:
            forms.speed_limit(s, 0, c[SPEED_LIMIT, 1])
        forms.coast(s, 0)
    if c[AIM, 0]:
        forms.aim(s, 0, button, c[AIM, 1])
        if c[AIM_LOW, 0]:
            forms.aim_low(s, 0, c[AIM_LOW, 1])
        if c[AIM_HIGH, 0]:
            forms.aim_high(s, 0, c[AIM_HIGH, 1])
    if moving:
        if c[GLIDE, 0]:
            forms.glide(s, 0, c[GLIDE, 1])
        if c[STEER, 0]:
            forms.steer(s, 0, button, c[STEER, 1])
        if c[EASE, 0]:
            forms.ease(s, 0, c[EASE, 1], c[EASE, 2], c[EASE, 3])
        if c[PURSUE, 0] and not np.isnan(s[SLOT + X]):
            forms.pursue(s, 0, SLOT, c[PURSUE, 1], c[PURSUE, 2], c[PURSUE, 3])
        if c[CHASE, 0] and not np.isnan(s[SLOT + X]):
            forms.chase(s, 0, SLOT, c[CHASE, 1], c[CHASE, 2], c[CHASE, 3])
    if c[STOP_LOW, 0]:
        forms.stop_low(s, 0, c[STOP_LOW, 1])
    if c[STOP_HIGH, 0]:
        forms.stop_high(s, 0, c[STOP_HIGH, 1])
    if c[BOUNCE_LOW, 0]:
        low = c[BOUNCE_LOW]
        forms.bounce_low(s, 0, low[1], low[2], low[3], low[4], low[5])
    if c[BOUNCE_HIGH, 0]:
        high = c[BOUNCE_HIGH]
        forms.bounce_high(s, 0, high[1], high[2], high[3], high[4], high[5])


@inlined
def _frame(s: Floats, c: Floats, row: Floats, buttons: Floats, every: int, notes: Floats) -> None:
    s[SLOT + X] = row[LEADER]
    for tick in range(len(buttons)):
        notes[TRAIL + tick] = s[X]
        _advance(s, c, buttons[tick], row[MOVING] > 0 and (every == 1 or (tick + 1) % every == 0))


@compiled
def _ahead(
    s: Floats, c: Floats, rows: Floats, buttons: Floats, every: int, first: int, end: int
) -> tuple[float, int]:
    """The summed error of running on alone through these rows, and how many were compared."""
    kept = s[X], s[VX], s[AIM_X], s[DOUBT_X]
    total, count = 0.0, 0
    for at in range(first, min(end, len(rows))):
        row = rows[at]
        if row[BORN] or np.isnan(row[LEADER]):
            break
        _frame(s, c, row, buttons[at], every, s[2 * SLOT :])
        if row[SEEN]:
            miss = min(max(row[LEAST] - s[X], s[X] - row[MOST], 0.0), WORST)
            total, count = total + miss * miss / (0.5 + miss), count + 1
    s[X], s[VX], s[AIM_X], s[DOUBT_X] = kept
    return total, count


@compiled
def _press(buttons: Floats, history: Floats, at: int, effects: Floats, delay: float) -> float:
    """Fill in each tick's button; return their sum."""
    ticks, total = len(buttons), 0.0
    for tick in range(ticks):
        buttons[tick] = pressed(history, at, effects, delay + (ticks - 1 - tick) / ticks, ticks)
        total += buttons[tick]
    return total


@kernel
def prediction_error(
    c: Floats,
    rows: Floats,
    history: Floats,
    effects: Floats,
    first_speed: float,
    ticks: int,
    every: int,
    notes: Floats,
) -> float:
    """With slips, a first pass works out which buttons the game really took."""
    s, buttons = np.zeros(3 * SLOT), np.zeros((len(rows), ticks))
    for at in range(len(rows) if c[BUTTONS, 0] else 0):
        _press(buttons[at], history, int(rows[at, PRESS]), effects, c[BUTTONS, 1])
    total, count, slips, changes, late = 0.0, 1, 0.0, 1, 0
    for passes_left in range(int(c[SLIP, 0]), -1, -1):
        for at in range(len(rows)):
            row = rows[at]
            if passes_left:
                is_overdue = slips * c[SLIP, 1] > 0.9
                slips = _slips(s, c, rows, at, buttons, every, history, effects, is_overdue)
                notes[at, SLIPS] = np.nan if is_overdue else slips
                changes, late = changes + (slips >= 0), late + (slips > 0)
            _frame(s, c, row, buttons[at], every, notes[at])
            s[AGE], s[UNSEEN] = 0 if row[BORN] else s[AGE] + 1, not (row[SEEN] or row[BORN])
            s[SEEN_LEAST], s[SEEN_MOST] = row[LEAST], row[MOST]
            notes[at, MISS] = missed_by(s, X) if row[SEEN] and not row[BORN] else 0.0
            if c[COAST, 0]:
                follow_flight(s, 0, 0, first_speed, c[FLIGHT, 1])
            else:
                follow_place(s, 0, 0, c[PLACE, 1], c[PLACE, 2], c[PLACE, 3])
            if row[JUDGED] and not passes_left:
                error, compared = _ahead(s, c, rows, buttons, every, at + 1, at + 1 + HORIZON)
                total, count = total + error, count + compared
    return total / count * (1 + late / changes)  # or else a wrong delay would pass for slips


@compiled
def _slips(
    s: Floats,
    c: Floats,
    rows: Floats,
    at: int,
    buttons: Floats,
    every: int,
    history: Floats,
    effects: Floats,
    is_overdue: bool,
) -> float:
    """Put in a row's buttons as late as its next move shows. NaN if that makes no difference."""
    own, press, delay, slip = buttons[at], int(rows[at, PRESS]), c[BUTTONS, 1], c[SLIP, 1]
    late = _press(own, history, press, effects, delay + slip)
    is_change = abs(late - _press(own, history, press, effects, delay)) > 1e-6
    if not (is_change or is_overdue):
        return np.nan
    end = at + 1
    while end < len(rows) and not rows[end - 1, MOVING]:
        end += 1
    best, least, most = 0, np.inf, 0.0
    for slips in range(1 + MOST_SLIPS):
        _press(own, history, press, effects, delay + slips * slip)
        error = _ahead(s, c, rows, buttons, every, at, end)[0]
        most = max(most, error)
        if error + DOUBT * slips < least:
            best, least = slips, error + DOUBT * slips
    _press(own, history, press, effects, delay + best * slip)
    return best if most > least + DOUBT else np.nan
