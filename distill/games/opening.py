"""Open a game by its name. Each toolkit is imported only when one of its games is asked for."""

from distill.games.game import Game, GameSpec


def open_game(spec: GameSpec) -> Game:
    if spec.is_arc:
        from distill.games.arc import open_arc

        return open_arc(spec)
    from distill.games.gym import open_gym

    return open_gym(spec)
