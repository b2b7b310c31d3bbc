"""Variants of Orchard, each with a quirk of real games that the author has to see through."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from distill.envs.physics import crossing, orchard, quarry
from distill.envs.physics.arcade import HEIGHT, Box

import distill
from distill.drivers import physics
from distill.drivers.random_play import random_buttons
from distill.evaluate.episodes import play_episodes
from distill.games.game import GameSpec
from distill.games.gym import GymGame
from distill.learn.physics import footage, guards, outcomes, spawning, tracks
from distill.learn.physics import theory as theories
from distill.learn.physics.author import write_up
from distill.learn.physics.contest import Contest
from distill.learn.physics.roles import find_motions
from distill.learn.physics.theory import theorise
from distill.model.physics_loading import Reloader
from distill.model.physics_replay import PhysicsReplay
from distill.recording.store import START, Recording, Step
from distill.runtime.scenes import LEAST, MOST, SIGHTING
from distill.runtime.tracking import VY, put
from distill.workspace import rulebook
from distill.workspace.history import History


class Sticky(orchard.Orchard):
    held = 0

    def advance(self, action):
        self.held = self.held if self.np_random.random() < 0.25 else action
        return super().advance(self.held)


class Skipping(orchard.Orchard):
    """The buttons turn a knob, which the basket eases towards three times between frames."""

    push, rate, knob = 4.0, 0.4, 40.0

    def advance(self, action):
        for _ in range(3):
            self.knob = np.clip(self.knob + self.push * (0, -1, 1)[action], -9, 95)
            self.basket.x += self.rate * (np.clip(self.knob, 4, 80) - self.basket.x)
        return super().advance(0)


class Dressed(orchard.Orchard):
    """Apples have a leaf, and a caught one leaves a mark for a while."""

    marks = ()

    def advance(self, action):
        apples = [thing for thing in self.falling if thing.colour == orchard.RED]
        reward = super().advance(action)
        caught = [apple for apple in apples if apple.touches(self.basket)]
        self.marks = [(mark, left - 1) for mark, left in self.marks if left]
        self.marks += [(Box(a.x, a.y - 4, 7, 2, (255, 255, 0)), 20) for a in caught]
        return reward

    def boxes(self):
        apples = [thing for thing in self.falling if thing.colour == orchard.RED]
        leaves = [replace(a, y=a.y - 2, height=2, colour=(0, 150, 0)) for a in apples]
        return [*leaves, *(mark for mark, _ in self.marks), *super().boxes()]


class Freezing(orchard.Orchard):
    """A stone stops the whole game for a while, and only then costs a life."""

    frozen = 0

    def advance(self, action):
        if self.frozen:
            self.frozen -= 1
            self.lives -= not self.frozen
            return 0.0
        reward = super().advance(action)
        self.frozen = 25 * (reward < 0)
        return max(reward, 0.0)


class Sparring(orchard.Orchard):
    """Button 3 strikes unseen, and often scores if a post is 14 to 24 pixels to either side."""

    buttons, held = 4, 0

    def begin(self):
        super().begin()
        self.post = Box(10, 80, 4, 14, (0, 0, 200), vx=0.7)

    def advance(self, action):
        apart = abs(self.basket.x + 6 - self.post.x - 2)
        strikes, self.held = action == 3 != self.held, action
        super().advance(action % 3)
        self.falling = []
        self.post.move()
        self.post.vx *= 1 if 0 < self.post.x < 90 else -1
        return float(strikes and 14 <= apart <= 24 and self.np_random.random() < 0.7)

    def boxes(self):
        return [self.post, self.basket]


class Sniping(orchard.Orchard):
    """Buttons 3 and 4 send a dart to the left and to the right."""

    buttons, darts = 5, ()

    def advance(self, action):
        for dart in self.darts:
            dart.move()
        self.darts = [dart for dart in self.darts if 0 < dart.x < 93]
        if action > 2 and not self.darts:
            x, y = self.basket.x + 5, self.basket.y - 4
            self.darts = [Box(x, y, 3, 2, (0, 0, 0), vx=5 if action == 4 else -5)]
        return super().advance(action * (action < 3))

    def boxes(self):
        return [*self.darts, *super().boxes()]


class Shuttling(orchard.Orchard):
    """At the right the basket earns a point and is put back."""

    def advance(self, action):
        super().advance(action)
        self.falling = []
        if is_there := self.basket.x > 60:
            self.basket.x = 30
        return float(is_there)


class Fumbling(orchard.Orchard):
    """Apples are few. The game ends a while after the third is dropped, and reports no lives."""

    def begin(self):
        super().begin()
        self.dropped, self.wait = 0, 0

    def advance(self, action):
        before = list(self.falling)
        reward = super().advance(action)
        self.dropped += sum(thing.y >= HEIGHT for thing in before)
        self.falling = [t for t in self.falling if t.colour == orchard.RED][: self.dropped < 3]
        self.wait += self.dropped >= 3
        return reward

    def step(self, action):
        frame, reward, _, cut, _ = super().step(action)
        return frame, reward, self.wait > 15, cut, {}

    def reset(self, **options):
        return super().reset(**options)[0], {}


class Flagged(orchard.Orchard):
    """A flag goes up above the basket now and then, but only while it moves to the right."""

    shown = 0

    def advance(self, action):
        is_raised = action == 2 and not self.shown and self.np_random.random() < 0.1
        self.shown = 30 if is_raised else max(self.shown - 1, 0)
        return super().advance(action)

    def boxes(self):
        flag = Box(self.basket.x + 2, self.basket.y - 14, 3, 9, (0, 0, 200))
        return [flag] * bool(self.shown) + super().boxes()


def theory_of(game, folder, frames=4_000):
    buttons = random_buttons(game.buttons, np.random.default_rng(0))
    settings = {"kind": "physics", "env": "test", "actions": game.buttons}
    with Recording.create(folder / "recording.db", settings) as recording:
        ended = True
        for seed in range(frames):
            if ended:
                frame, info = game.reset(seed=seed)
                recording.append(Step(START, frame[None], 0.0, False, info))
            frame, reward, ended, _, info = game.step(button := next(buttons))
            recording.append(Step(button, frame[None], reward, ended, info))
        recording.save(frames)
        return theorise(footage.Footage(recording))


def steering(theory):
    (motion,) = [motion for motion in theory.motions if motion.best.signs]
    assert motion.terms["steer"]["push"] == pytest.approx(orchard.BASKET_SPEED, rel=0.03)
    return motion


def test_sticky_actions_are_found_only_where_they_are(tmp_path_factory):
    sticky, plain = (
        steering(theory_of(game(), tmp_path_factory.mktemp("game")))
        for game in (Sticky, orchard.Orchard)
    )
    assert (sticky.slips > 0).mean() == pytest.approx(0.25, abs=0.1)
    assert sticky.terms["slip"] == {"frames": 1}
    assert "slip" not in plain.terms


def test_the_ticks_between_skipped_frames_are_found(tmp_path):
    theory = theory_of(Skipping(), tmp_path, 2_000)
    best = theory.motions_of(theory.player)[0].best
    assert best.ticks in (3, 4)  # whole frames can hardly tell these apart
    assert best.terms["aim"]["push"] * best.ticks == pytest.approx(3 * Skipping.push, rel=0.03)
    assert best.error < 0.2


def test_a_sprite_of_two_colours_is_one_kind_and_its_debris_is_none(tmp_path):
    theory = theory_of(Dressed(), tmp_path)
    assert sorted(kind.size for kind in theory.kinds) == [(4, 6), (5, 5), (12, 4)]
    (catch,) = [outcome for outcome in theory.outcomes if outcome.reward > 0]
    assert set(catch.other.kind.looks[0].colours) == {0xDC2828, 0x009600}


def test_a_pause_spoils_no_law_and_the_late_loss_is_tied_to_its_cause(tmp_path):
    theory = theory_of(Freezing(), tmp_path)
    assert steering(theory).best.error < 0.2
    (death,) = [outcome for outcome in theory.outcomes if outcome.deadly]
    assert (death.other.kind.size, death.guard.lag) == ((5, 5), pytest.approx(25, abs=2))


def test_a_kind_that_shows_only_in_pauses_stands_still(tmp_path):
    theory = theory_of(orchard.Orchard(), tmp_path, 300)
    paused = replace(theory.tracks[0], paused=np.ones(len(theory.footage), bool))
    assert [list(m.terms) for m in find_motions(theory.footage, [paused])] == [["place"]] * 2


def test_an_unseen_blow_is_learned_as_a_habit(tmp_path):
    fit = distill.fit(Sparring(), frames=6_000, workspace=tmp_path)
    assert "plays by habit" in fit.outcome.warning
    rules, model = ((tmp_path / name).read_text() for name in ("rules.md", "model.py"))
    assert "It keeps the blue bar 14 to 27 pixels away in x" in rules
    assert rulebook.faults(rules, model, step_count=7_000) == []
    *_, played, exported = History(tmp_path).revisions()
    assert played.note == "Practise to frame 6,000"
    assert played.files["model.py"] == exported.files["model.py"]

    game = GymGame(Sparring(), GameSpec("Sparring"))
    buttons = random_buttons(Sparring.buttons, np.random.default_rng(0))
    at_random = SimpleNamespace(reset=lambda: None, act=lambda frame: next(buttons))
    learned, chance = (
        play_episodes(policy, game, 2, seed=1).mean
        for policy in (distill.load(fit.policy), at_random)
    )
    assert learned > 10 * chance > 0


def test_a_goal_lies_beyond_every_place_where_the_player_was_seen(tmp_path):
    theory = theory_of(Shuttling(), tmp_path)
    (goal,) = [outcome for outcome in theory.outcomes if outcome.reward]
    furthest = theory.player.place[theory.player.seen, 0].max()
    assert furthest < goal.line[2] <= furthest + orchard.BASKET_SPEED


def test_a_line_that_things_are_born_beyond_costs_no_life(tmp_path):
    theory = theory_of(orchard.Orchard(), tmp_path, 2_000)
    falling = next(own for own in theory.tracks if own is not theory.player)
    trigger = guards.crossing(falling, 1, high=False)
    top = guards.Guard(trigger, trigger.starts[-1], lag=0, score=99)
    few = np.flatnonzero(falling.born[trigger.rows])[:3]
    trigger.points[few], trigger.follows[few] = 0, False  # these seem to cross it
    theory.ledger.open["deaths"] = np.sort(trigger.keys(None)[top.onsets])
    assert 0 < len(top.onsets) < trigger.born_inside(top.box)
    assert outcomes._outcome(top, theory.ledger, "deaths") is None


def test_a_player_that_is_rarely_lost_at_an_edge_is_not_said_to_leave_by_it(tmp_path, monkeypatch):
    theory = theory_of(Shuttling(), tmp_path)
    (goal,) = [outcome for outcome in theory.outcomes if outcome.reward]
    ledger, player = theory.ledger, theory.player  # the goal's rewards are struck off by now

    def law(often):
        monkeypatch.setattr(outcomes, "OFTEN", often)
        ledger.open[player] = ledger.ends[player]
        return outcomes._outcome(goal.guard, ledger, player)

    assert law(often=len(goal.steps) // 2).restart is not None
    assert law(often=2 * len(goal.steps)) is None


def test_lives_that_the_game_does_not_report_are_counted(tmp_path_factory):
    fumbling, plain = (
        theory_of(game(), tmp_path_factory.mktemp("game"), 8_000)
        for game in (Fumbling, orchard.Orchard)
    )
    (drop,) = [outcome for outcome in fumbling.outcomes if outcome.deadly]
    assert (drop.it.kind.size, drop.line[:2], drop.lives) == ((4, 4), (1, True), 3)
    assert not len(fumbling.ledger.open["deaths"])
    assert not any(outcome.deadly for outcome in plain.outcomes)


def test_a_catch_near_the_end_of_the_reach_is_a_risk(tmp_path):
    theory = theory_of(orchard.Orchard(), tmp_path)
    (catch,) = [outcome for outcome in theory.outcomes if outcome.reward > 0]
    model = Reloader({}).load(write_up(theory).model)
    apple = getattr(model, catch.other.kind.name.upper())

    def caught(across):
        state = np.zeros(model.STATE_SIZE)
        state[model.PLAYER : model.PLAYER + 3], state[apple : apple + 3] = (
            (1, 40, 80),
            (1, across, 79),
        )
        getattr(model, catch.law().name).py_func(np.array(list(model.PARAMS.values())), state)
        assert state[model.REWARD] == 1
        return state[model.RISK]

    assert caught(44) == 0 < caught(40) < caught(39)


def test_a_lone_thing_is_followed_through_a_hard_bounce():
    places = [0, 12, 24, 36, 48, 60, None, 56, 44, 32, *[None] * 9, 30]
    sightings = np.zeros((sum(y is not None for y in places), SIGHTING))
    sightings[:, LEAST + 1] = sightings[:, MOST + 1] = [y for y in places if y is not None]
    start = np.cumsum([0, *(y is not None for y in places)])
    rows = tracks._follow(sightings, start, np.zeros(len(places), bool), 0, 1, 20.0)
    assert rows[rows[:, 2] == 0, 1].tolist() == [0] * 9 + [1]


def test_a_ball_that_has_only_just_left_a_wall_can_be_met(tmp_path):
    theory = theory_of(quarry.Quarry(), tmp_path)
    (bounce,) = [bounce for bounce in theory.bounces if bounce.is_own]
    model = Reloader({}).load(write_up(theory).model)
    ball, wall = getattr(model, bounce.it.kind.name.upper()), bounce.walls["low_wall"]
    state = np.zeros(model.STATE_SIZE)
    put(state, model.PLAYER, wall, 100)
    state[model.PLAYER] = 1
    state[ball : ball + VY + 1] = 1, wall + 1, 100 + bounce.face + 4, 8, 4
    getattr(model, bounce.name).py_func(np.array(list(model.PARAMS.values())), state)
    assert state[ball + VY] < 0


def test_hits_that_fit_two_faces_go_to_the_broad_one(tmp_path, monkeypatch):
    theory = theory_of(quarry.Quarry(), tmp_path)
    (broad,) = [bounce for bounce in theory.bounces if bounce.is_own]
    narrow = replace(broad, sideways=theory.motions_of(theory.player)[broad.axis])
    broad = replace(broad, turns=broad.turns[1:])
    monkeypatch.setattr(theories, "find_bounces", lambda *_: [narrow, broad])
    motions = theory.motions_of(broad.it)
    (kept,) = theories._walls_or_bounces(theory.footage, motions, narrow.turns, [], set())
    assert kept is broad


def test_a_last_theory_that_blunders_gives_way_to_the_one_that_played(tmp_path, monkeypatch):
    def deluded(frames):
        theory = theorise(frames)
        if len(frames) > 1_500:
            catch = next(outcome for outcome in theory.outcomes if outcome.reward > 0)
            catch.guard.box += [-60, -60, 60, 60]
        return theory

    monkeypatch.setattr(physics, "theorise", deluded)
    monkeypatch.setattr(physics, "ROUNDS", [(0.7, 1), (1, 0)])
    distill.fit(orchard.Orchard(), frames=2_000, workspace=tmp_path)
    *_, played, exported = History(tmp_path).revisions()
    assert played.files["model.py"] == exported.files["model.py"]


def test_each_way_of_shooting_gets_its_own_law(tmp_path):
    shots = [s for s in theory_of(Sniping(), tmp_path).spawnings if s.offset is not None]
    assert {s.buttons.index(True): s.velocity.tolist() for s in shots} == {3: [-5, 0], 4: [5, 0]}


def test_what_keeps_pace_with_the_player_is_no_shot(tmp_path):
    theory = theory_of(Flagged(), tmp_path)
    assert theory.player.kind.size == (12, 4)
    (flag,) = [own for own in theory.tracks if own.kind.size == (3, 9)]
    assert flag.born.sum() > 20
    assert not list(spawning._launches(flag, theory.player, np.flatnonzero(flag.born)))


def test_what_wraps_is_not_said_to_vanish_however_often_it_does(tmp_path):
    theory = theory_of(crossing.Crossing(), tmp_path, 9_000)
    (wrapping,) = [motion for motion in theory.motions if "wrap" in motion.terms]
    assert len(wrapping.steps["wrap"]) > 500
    assert not [outcome for outcome in theory.outcomes if wrapping.tracks in outcome.vanish]


def test_habit_takes_over_only_from_laws_that_fail_and_only_if_it_earns_more(tmp_path):
    theory = theory_of(orchard.Orchard(), tmp_path, 2_000)
    gain, loss = (
        slice(t, t + 1) for t in (theory.ledger.rewards.argmax(), theory.ledger.rewards.argmin())
    )
    sound, blundering = (PhysicsReplay({}, {}, 20, foreseen, 0, 1.0, None) for foreseen in (20, 2))

    def choices(*rounds):
        contest = Contest()
        return [contest.note(*played) or contest.choice(theory) for played in rounds]

    assert choices(*[("laws", gain, sound)] * 5) == ["laws"] * 5
    failing = [("laws", loss, blundering)] * 3
    assert choices(*failing, ("habit", gain)) == ["laws", "laws", "habit", "habit"]
    assert choices(*[("laws", gain, blundering)] * 3, ("habit", loss))[2:] == ["habit", "laws"]

    contest = Contest()
    rounds = [contest.note("habit", r) or contest.is_thriving(theory) for r in (gain, loss, gain)]
    assert rounds == [True, False, True]


def test_only_the_latest_frames_are_studied_but_cited_by_their_own_steps(tmp_path, monkeypatch):
    monkeypatch.setattr(footage, "MOST_FRAMES", 2_000)
    theory = theory_of(orchard.Orchard(), tmp_path, 3_000)
    steering(theory)
    assert len(theory.footage) == 2_000
    assert "[steps 1001-3000]" in write_up(theory).rules
