"""`study.json`: how an LLM's workspace was set up, so that any process can take it up again."""

import json
import secrets
import shlex
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from distill.errors import DistillError, first_fault
from distill.export.loading import cache_folder
from distill.games.game import GameSpec
from distill.recording.store import IMPORTED
from distill.workspace.folder import read_text, write_whole

FILE = "study.json"
WITHHELD = "withheld"
TELLING = ("env", "args", "baselines")  # the settings from which a game could be known


@dataclass(frozen=True)
class Setup:
    spec: GameSpec
    frames: int
    seed: int = 0
    author: str = "agent"  # or "claude", or "builtin", whose setup is never saved
    rivals: int = 1  # how many models there may be
    draft: bool = True
    prior: str = ""
    alias: str = ""  # if the game's name is withheld, the key under which it is kept elsewhere
    ignored: list[list[int]] = field(default_factory=list)  # status displays: x, y, width, height

    def header(self, frames_used: int, settings: dict[str, Any]) -> dict[str, Any]:
        """What a policy says about where it came from."""
        spec = GameSpec(WITHHELD) if self.alias else self.spec
        words = ["distill", "serve" if self.author == "agent" else "fit"]
        words += ["--env", spec.env] * bool(spec.env)
        for key, value in spec.args.items():
            words += [
                "--env-arg",
                f"{key}={value if isinstance(value, str) else json.dumps(value)}",
            ]
        for name in settings.get(IMPORTED, {}).get("from", []):
            words += ["--from", name]
        words += ["--frames", str(self.frames), "--seed", str(self.seed)]
        words += ["--author", "claude"] * (self.author == "claude")
        words += ["--rivals", str(self.rivals)] * (self.rivals > 1)
        words += ["--no-draft"] * (not self.draft) + ["--prior", "MANUAL"] * bool(self.prior)
        facts = {"command": shlex.join(words), "author": self.author, "frames_used": frames_used}
        return facts | {"game": settings}

    def withheld(self) -> Setup:
        return replace(self, alias=self.alias or secrets.token_hex(8))

    def shown(self, settings: dict[str, Any]) -> dict[str, Any]:
        """The game's settings as its author may see them."""
        if not self.alias:
            return settings
        kept = {key: value for key, value in settings.items() if key not in TELLING}
        if IMPORTED in kept:
            kept[IMPORTED] = kept[IMPORTED] | {"from": [WITHHELD]}
        return kept | {"env": WITHHELD, "args": {}}

    def save(self, folder: Path) -> None:
        facts = asdict(self)
        facts["spec"]["games_dir"] = self.spec.games_dir and str(self.spec.games_dir.resolve())
        if self.alias:
            (secret := _secret(self.alias)).parent.mkdir(parents=True, exist_ok=True)
            write_whole(secret, json.dumps(facts.pop("spec")))
        write_whole(folder / FILE, json.dumps(facts, indent=1) + "\n")

    @classmethod
    def load(cls, folder: Path, spec: GameSpec | None = None) -> Setup:
        """`spec` stands in if the withheld name has been lost with the cache."""
        import pydantic

        try:
            facts = json.loads(read_text(folder / FILE))
            if unknown := facts.keys() - {one.name for one in fields(cls)}:
                raise DistillError(
                    f"{folder / FILE} has a newer format, with {min(unknown)}; upgrade distill."
                )
            if facts["alias"]:
                secret = _secret(facts["alias"])
                facts["spec"] = json.loads(read_text(secret)) if secret.exists() else spec
                if facts["spec"] is None:
                    raise DistillError(f"The withheld name of {folder} is lost; give --env again.")
            return pydantic.TypeAdapter(cls).validate_python(facts)
        except pydantic.ValidationError as error:
            raise DistillError(f"{folder / FILE} is damaged at {first_fault(error)}.") from None
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise DistillError(f"{folder / FILE} is damaged: {error}.") from error


def _secret(alias: str) -> Path:
    return cache_folder() / WITHHELD / f"{alias}.json"
