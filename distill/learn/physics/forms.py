"""The language of motion: each form says what happens to one object along one axis in one frame.

A form is written once, for the x axis. The search runs it as it stands, and a model gets its
body as text. The first line of its docstring is the law in words. They apply in this order.
"""

from distill.runtime.compiling import compiled
from distill.runtime.tracking import AIM_X, DOUBT_X, VX, Floats, X


@compiled
def gravity(s: Floats, it: int, pull: float) -> None:
    """{it} accelerates along {axis} by {pull:+.3g} pixels a frame, each frame"""
    s[it + VX] += pull


@compiled
def thrust(s: Floats, it: int, button: float, push: float) -> None:
    """{buttons} accelerate {it} by {push:.3g}{delayed}"""
    s[it + VX] += push * button


@compiled
def drag(s: Floats, it: int, keep: float) -> None:
    """{it} keeps {keep:.3g} of its speed along {axis} from frame to frame"""
    s[it + VX] *= keep


@compiled
def speed_limit(s: Floats, it: int, speed: float) -> None:
    """{it} is never faster than {speed:.3g} along {axis}"""
    s[it + VX] = min(max(s[it + VX], -speed), speed)


@compiled
def coast(s: Floats, it: int) -> None:
    """{it} moves by its own velocity along {axis}"""
    s[it + X] += s[it + VX]


@compiled
def glide(s: Floats, it: int, speed: float) -> None:
    """{it} moves {speed:+.3g} pixels along {axis}{when}"""
    s[it + X] += speed


@compiled
def steer(s: Floats, it: int, button: float, push: float) -> None:
    """{buttons} move {it} by {push:.3g} pixels{when}{delayed}"""
    s[it + X] += push * button


@compiled
def aim(s: Floats, it: int, button: float, push: float) -> None:
    """{buttons} move a hidden aim of {it} by {push:.3g} pixels{delayed}"""
    s[it + AIM_X] += push * button


@compiled
def aim_low(s: Floats, it: int, edge: float) -> None:
    """the aim of {it} goes no further to the {low} than {axis} = {edge:.1f}"""
    s[it + AIM_X] = max(s[it + AIM_X], edge)


@compiled
def aim_high(s: Floats, it: int, edge: float) -> None:
    """the aim of {it} goes no further to the {high} than {axis} = {edge:.1f}"""
    s[it + AIM_X] = min(s[it + AIM_X], edge)


@compiled
def ease(s: Floats, it: int, rate: float, least: float, most: float) -> None:
    """{it} goes {rate:.0%} of the way to its aim, within {axis} = {least:.0f}-{most:.0f}{when}"""
    s[it + X] += rate * (min(max(s[it + AIM_X], least), most) - s[it + X])


@compiled
def pursue(s: Floats, it: int, other: int, offset: float, rate: float, speed: float) -> None:
    """{it} follows {axis} of {other} {offset:+.1f}, by at most {speed:.3g} pixels{when}"""
    gap = s[other + X] + offset - s[it + X]
    s[it + X] += min(max(rate * gap, -speed), speed)


@compiled
def chase(s: Floats, it: int, other: int, offset: float, slack: float, speed: float) -> None:
    """{it} steps {speed:.3g} pixels towards {axis} of {other} {offset:+.1f}{when}"""
    gap = s[other + X] + offset - s[it + X]
    if abs(gap) > slack:
        s[it + X] += speed if gap > 0 else -speed


@compiled
def stop_low(s: Floats, it: int, edge: float) -> None:
    """{it} stops at the {low}, at {axis} = {edge:.1f}"""
    if s[it + X] < edge:
        s[it + X] = edge
        s[it + VX] = 0.0


@compiled
def stop_high(s: Floats, it: int, edge: float) -> None:
    """{it} stops at the {high}, at {axis} = {edge:.1f}"""
    if s[it + X] > edge:
        s[it + X] = edge
        s[it + VX] = 0.0


@compiled
def bounce_low(
    s: Floats, it: int, edge: float, give: float, nudge: float, spring: float, late: float
) -> None:
    """{it} bounces off the {low}, at {axis} = {edge:.1f}"""
    edge += late * s[it + VX]
    if s[it + X] < edge and s[it + VX] < 0:
        s[it + X] = edge + give * (edge - s[it + X]) + nudge
        s[it + VX] *= -spring
        s[it + DOUBT_X] += 1.0  # the next frames will tell just where it turned


@compiled
def bounce_high(
    s: Floats, it: int, edge: float, give: float, nudge: float, spring: float, late: float
) -> None:
    """{it} bounces off the {high}, at {axis} = {edge:.1f}"""
    edge += late * s[it + VX]
    if s[it + X] > edge and s[it + VX] > 0:
        s[it + X] = edge + give * (edge - s[it + X]) + nudge
        s[it + VX] *= -spring
        s[it + DOUBT_X] += 1.0  # the next frames will tell just where it turned


@compiled
def wrap(s: Floats, it: int, edge: float, span: float) -> None:
    """{it} wraps around along {axis}, every {span:.1f} pixels"""
    if s[it + X] < edge:
        s[it + X] += span
    elif s[it + X] > edge + span:
        s[it + X] -= span


FORMS = {
    form.__name__: form
    for form in (
        *(gravity, thrust, drag, speed_limit, coast, glide, steer, aim, aim_low, aim_high, ease),
        *(pursue, chase, stop_low, stop_high, bounce_low, bounce_high, wrap),
    )
}
ON_A_BEAT = {"glide", "steer", "ease", "pursue", "chase"}  # these may skip frames
