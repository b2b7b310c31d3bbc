import numpy as np
import pytest

from distill.model.background import Background, blobs_in, open_scene
from distill.runtime.blobs import SIGHTINGS
from distill.runtime.scenes import EVERYWHERE, LEAST, MOST, OF_KIND, Look, Sprite, make_scene
from distill.runtime.seeing import see
from distill.runtime.tracking import ALIVE, SLOT, VX, X, follow_flight, match

RED, GREEN, BLUE, WHITE = 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF
BAR = Sprite([Look((4, 16), (RED,))], cut=(0, 10, 50, 60))  # hidden above row 10
# Sprites in two colours each. The last has a colour of both the others.
FLAGS = [
    Sprite([Look((6, 8), (RED, WHITE))], haunt=EVERYWHERE),
    Sprite([Look((10, 4), (GREEN, BLUE))]),
    Sprite([Look((3, 20), (RED, GREEN))]),
]


def frame_with(*boxes, channels=3):
    frame = np.zeros((60, 50, channels), np.uint8)
    for x, y, width, height in boxes:
        frame[y : y + height, x : x + width, 0] = 255
    return frame


def sightings(*boxes):
    scene = make_scene(frame_with(), (0, 8, 50, 60), [BAR])
    return scene[SIGHTINGS][: see(scene, frame_with(*boxes))]


@pytest.mark.parametrize("channels", [1, 3])
def test_blobs_are_found_up_to_the_very_edges(channels):
    boxes = [(0, 0, 2, 2), (48, 0, 2, 1), (20, 30, 5, 3), (47, 58, 3, 2)]
    empty = frame_with(channels=channels)
    blobs = blobs_in(open_scene(empty), frame_with(*boxes, channels=channels))
    assert sorted(blobs[:, 1:5].tolist()) == sorted([x, y, x + w, y + h] for x, y, w, h in boxes)


def test_a_score_in_the_same_colour_is_not_an_object():
    assert sightings((30, 1, 4, 6), (5, 20, 4, 16))[:, LEAST : LEAST + 2].tolist() == [[5, 20]]


def test_an_object_behind_a_known_edge_is_placed_by_its_other_end():
    (seen,) = sightings((5, 10, 4, 6))
    assert (seen[OF_KIND], seen[LEAST + 1], seen[MOST + 1]) == (0, 0, 0)


def test_an_object_hidden_by_something_else_is_only_bounded():
    (seen,) = sightings((5, 30, 4, 10))
    assert (seen[LEAST + 1], seen[MOST + 1]) == (24, 30)


def flags_seen(*flags):
    """Each flag is x, y, width, height and its two colours; gives each kind seen and its corner."""
    frame = frame_with()
    for x, y, width, height, upper, lower in flags:
        frame[y : y + height // 2, x : x + width] = list(upper.to_bytes(3))
        frame[y + height // 2 : y + height, x : x + width] = list(lower.to_bytes(3))
    scene = make_scene(frame_with(), EVERYWHERE, FLAGS)
    seen = scene[SIGHTINGS][: see(scene, frame)]
    return sorted(seen[:, [OF_KIND, LEAST, LEAST + 1]].tolist())


def test_a_sprite_in_several_colours_is_one_object_even_when_it_touches_another():
    apart = flags_seen((5, 5, 6, 8, RED, WHITE), (20, 5, 10, 4, GREEN, BLUE))
    touching = flags_seen((5, 5, 6, 8, RED, WHITE), (11, 5, 10, 4, GREEN, BLUE))
    assert (apart, touching) == ([[0, 5, 5], [1, 20, 5]], [[0, 5, 5], [1, 11, 5]])


def test_a_stranger_is_taken_for_a_kind_of_its_size_only_while_that_is_missing():
    stranger = 30, 30, 6, 8, 0x123456, 0x654321
    assert flags_seen(stranger) == [[0, 30, 30]]
    assert flags_seen(stranger, (5, 5, 6, 8, RED, WHITE)) == [[0, 5, 5]]


def test_an_outstretched_limb_does_not_move_the_body():
    assert sightings((20, 20, 4, 16), (14, 24, 6, 1))[:, [LEAST, MOST]].tolist() == [[20, 20]]


def test_an_object_that_mostly_rests_is_not_background():
    background = Background(frame_with((5, 20, 4, 16)))
    for t in range(100):
        background.add(frame_with((5 if t < 90 else 20, 20, 4, 16)))
    assert not background.picture().any()


def test_a_slow_object_is_tracked_through_a_gap_and_dropped_when_gone():
    state = np.zeros(2 * SLOT)
    for t in range(70):
        state[X] += state[VX]
        boxes = [] if t in (30, 31) or t > 65 else [(round(3 + 0.37 * t), 20, 4, 16)]
        changed = match(state, 0, 2, sightings(*boxes), 0, 6.0, 2)
        assert changed == (t in (0, 68))
        for axis in range(2):
            follow_flight(state, 0, axis, 0.0, 0.002)
    assert state[VX] == pytest.approx(0.37, abs=0.02)
    assert not state[ALIVE::SLOT].any()
