"""Opening the official ARC toolkit so that it goes online only when asked, and fails aloud."""

import difflib
import logging
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

import requests
from arc_agi import Arcade, OperationMode

from distill.errors import DistillError

OFFICIAL = "https://three.arcprize.org"
OFFICIAL_PACE = 60 / 600  # seconds between requests, from the service's limit
RATE_LIMIT_WAITS = [0.5, 1, 2, 4, 8, 16, 32]
# The toolkit lets these overrule its arguments.
OVERRULING = dict.fromkeys(
    ["OPERATION_MODE", "ONLY_RESET_LEVELS", "ARC_BASE_URL", "ENVIRONMENTS_DIR"]
)


def bundled_folder() -> Path:
    return Path(str(files("distill.envs.arc")))


def game_names(folder: Path) -> list[str]:
    """The games in a folder, without their versions."""
    return Toolkit(folder).names


@contextmanager
def environment(values: dict[str, Any]) -> Iterator[None]:
    """Set environment variables for a while; `None` hides one."""

    def put(new: dict[str, Any]) -> None:
        for name, value in new.items():
            os.environ.pop(name, None) if value is None else os.environ.update({name: value})

    before = {name: os.environ.get(name) for name in values}
    put(values)
    try:
        yield
    finally:
        put(before)


class _Complaints(logging.Handler):
    """The toolkit logs its errors and returns `None`. This keeps the last one."""

    cause: BaseException | str | None = None

    def emit(self, record: logging.LogRecord) -> None:
        self.cause = (record.exc_info and record.exc_info[1]) or record.getMessage()


class Toolkit:
    """The games in a folder or on a server."""

    def __init__(self, source: Path | str, competition: bool = False) -> None:
        self.remote = isinstance(source, str)
        self.place = OFFICIAL if source == "official" else str(source).rstrip("/")
        self._pace = OFFICIAL_PACE if self.place == OFFICIAL else 0.0
        self._last_call = 0.0
        self._complaints = _Complaints(logging.WARNING)
        logger = logging.Logger("arc")
        logger.addHandler(self._complaints)
        logging.getLogger("arc_agi.scorecard").setLevel(logging.ERROR)  # it writes to stdout
        options = self._server(competition) if self.remote else self._folder()
        with environment(OVERRULING):
            self._arcade = Arcade(logger=logger, **options)
        self.names = sorted({e.game_id.split("-")[0] for e in self._arcade.get_environments()})
        if not self.names:
            if self.remote and self._complaints.cause:
                raise self._failure(self._complaints.cause)
            raise DistillError(
                f"{self.place} holds no ARC games: each needs <id>/<version>/metadata.json."
            )

    def make(self, name: str, seed: int = 0) -> Any:
        """A new run of a game, at its first frame."""

        def started() -> Any:
            run = self._arcade.make(name, seed=seed)
            return run if run and run.observation_space else None

        with environment(OVERRULING):
            return self.call(started)

    def baselines(self, run: Any) -> list[int]:
        """People's actions for each level; a server may tell them only on its scorecard."""
        if run.info.baseline_actions or not self.remote:
            return list(run.info.baseline_actions or [])
        with suppress(requests.RequestException):  # refused in competition mode
            card = self._arcade.get_scorecard()
            if card and (game := card.find_environment(run.info.game_id)):
                return [count for count in game.runs[0].level_baseline_actions or [] if count > 0]
        return []

    def call(self, request: Callable[[], Any]) -> Any:
        """Only a request that the rate limit turned away is repeated: it took no action."""
        for wait in [*RATE_LIMIT_WAITS, None]:
            if (early := self._last_call + self._pace - time.monotonic()) > 0:
                time.sleep(early)
            self._last_call, self._complaints.cause = time.monotonic(), None
            try:
                if (reply := request()) is not None:
                    return reply
            except requests.RequestException as error:
                self._complaints.cause = error
            if _http_status(self._complaints.cause) != 429 or wait is None:
                break
            time.sleep(wait)
        raise self._failure(self._complaints.cause)

    def close(self) -> None:
        with suppress(requests.RequestException):  # the server closes idle scorecards itself
            self._arcade.close_scorecard()

    def _folder(self) -> dict[str, Any]:
        if not Path(self.place).is_dir():
            raise DistillError(f"There is no games folder {self.place}.")
        return {"operation_mode": OperationMode.OFFLINE, "environments_dir": self.place}

    def _server(self, competition: bool) -> dict[str, Any]:
        if not self.place.startswith(("http://", "https://")):
            raise DistillError(
                f"--arc-server takes 'official' or an address with http://, not {self.place!r}."
            )
        # The key of the official service is sent to no other server.
        key = os.environ.get("ARC_SERVER_KEY") or "distill"
        if self.place == OFFICIAL and not (key := os.environ.get("ARC_API_KEY", "")):
            raise DistillError("The official ARC service needs your key in ARC_API_KEY.")
        return {
            "operation_mode": OperationMode.COMPETITION if competition else OperationMode.ONLINE,
            "arc_base_url": self.place,
            "arc_api_key": key,
            "environments_dir": None,
        }

    def _failure(self, cause: BaseException | str | None) -> DistillError:
        if isinstance(cause, requests.ConnectionError | requests.Timeout):
            return DistillError(f"The ARC server {self.place} does not answer.")
        if not isinstance(cause, requests.HTTPError):
            first_line = str(cause).partition("\n")[0]
            return DistillError(f"The game in {self.place} failed: {first_line}")
        reasons = {
            400: "it no longer knows this run, as when a scorecard is closed after 15 idle minutes",
            401: "the key is wrong",
            409: "competition mode allows one scorecard, and it has been opened",
            429: "its rate limit still holds after a minute of waiting",
        }
        status = _http_status(cause)
        reason = reasons.get(status, "it reports an error")
        return DistillError(f"The ARC server {self.place} refused ({status}): {reason}.")


def _http_status(cause: object) -> int:
    failed = isinstance(cause, requests.HTTPError) and cause.response is not None
    return cause.response.status_code if failed else 0  # type: ignore[attr-defined]


def find_game(name: str, games_dir: Path | None, server: str | None, competition: bool) -> Toolkit:
    """The toolkit that holds a game: the server, else `games_dir`, else the bundled games."""
    if server and games_dir:
        raise DistillError("Give --games-dir or --arc-server, not both.")
    sources: list[Path | str] = (
        [server] if server else [*filter(None, [games_dir]), bundled_folder()]
    )
    known: list[str] = []
    for source in sources:
        toolkit = Toolkit(source, competition)
        if name.split("-")[0] in toolkit.names:
            return toolkit
        known += toolkit.names
    nearest = ", ".join(difflib.get_close_matches(name, known, n=4, cutoff=0))
    hint = "" if server or games_dir else " Other games need --games-dir or --arc-server."
    raise DistillError(f"There is no ARC game {name}. The nearest names: {nearest}.{hint}")
