"""Adding policies to a checkout of arcprize/ARC-AGI-3-Agents."""

import re
from importlib.resources import files
from pathlib import Path

from distill.errors import DistillError
from distill.export.bundle import bundle
from distill.export.policy import ENTRIES, read_fit
from distill.recording.arc_steps import ARC_PREFIX
from distill.workspace.folder import read_text, write_whole

REGISTRATION = "from .distill_agent import Distill  # noqa: F401\n"
EXPLORER = "_explorer"
KAGGLE_FILE = Path("agent", "my_agent.py")


def check_checkout(checkout: Path) -> None:
    listing = checkout / "agents" / "__init__.py"
    if not listing.is_file() or not _agent_import(read_text(listing)):
        raise DistillError(
            f"{checkout} is not a checkout of arcprize/ARC-AGI-3-Agents: "
            "it has no agents/__init__.py that imports Agent."
        )


def game_of(policy: str, name: str, env: str = "") -> str:
    """The id, without its version, of the game that a policy plays."""
    env = env or read_fit(policy, name)["game"].get("env", "")
    if not (found := re.fullmatch(rf"{ARC_PREFIX}(\w+)(-.*)?", env)):
        raise DistillError(f"{name} names no ARC game, so the runner cannot play it.")
    return found[1]


def add_to_runner(checkout: Path, policies: dict[str, str]) -> list[str]:
    """Give the agent `distill` these policies, by game. Returns all the games that it now knows."""
    check_checkout(checkout)
    agents = checkout / "agents"
    store = agents / "distill_policies"
    explorer = bundle("", ENTRIES["grid"], "# Explores a game for which there is no policy.")
    agent = files("distill.export").joinpath("runner_agent.py").read_text(encoding="utf-8")
    try:
        for folder in store, checkout / KAGGLE_FILE.parent:
            folder.mkdir(exist_ok=True)
        for game, source in (policies | {EXPLORER: explorer}).items():
            write_whole(store / f"{game}.py", source)
        known = {path.stem: read_text(path) for path in sorted(store.glob("*.py"))}
        write_whole(agents / "distill_agent.py", agent)
        _write_kaggle(checkout / KAGGLE_FILE, agent, known)
        listing = (agents / "__init__.py").read_bytes().decode()
        if "distill_agent" not in listing and (line := _agent_import(listing)):
            listing = listing[: line.end()] + REGISTRATION + listing[line.end() :]
            write_whole(agents / "__init__.py", listing)
    except OSError as error:
        raise DistillError(f"Cannot write {error.filename}: {error.strerror}.") from error
    return [game for game in known if game != EXPLORER]


def _write_kaggle(path: Path, agent: str, policies: dict[str, str]) -> None:
    """The same agent with its policies inside. Someone else's file of that name is kept."""
    if path.exists() and not read_text(path).startswith(agent.partition("\n")[0]):
        path.rename(path.with_name(f"my_agent.before-{int(path.stat().st_mtime)}.py"))
    entries = "".join(
        f"    {game!r}: (\n"
        + "".join(f"        {line!r}\n" for line in source.splitlines(keepends=True))
        + "    ),\n"
        for game, source in policies.items()
    )
    start, rest = agent.split("SOURCES = {\n")
    end = rest.split("}\n", 1)[1].replace("class Distill(", "class MyAgent(")
    write_whole(path, f"{start}SOURCES = {{\n{entries}}}\n{end}")


def _agent_import(listing: str) -> re.Match[str] | None:
    return re.search(r"^from \.agent import .*\bAgent\b.*\n", listing, re.MULTILINE)
