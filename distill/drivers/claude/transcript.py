"""The conversation, written down as it happens so that it can go on after any stop."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from distill.drivers.claude.spending import Tokens
from distill.workspace import journal

type Block = dict[str, Any]

PICTURE_TOKENS = 5_000  # more than any picture of ours takes
FRAMING_TOKENS = 1_000  # for what the service adds around tools and messages


class Transcript:
    """Entries are `opening`, `message` and `usage`. An opening starts the context afresh."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "transcript.jsonl"
        self.opening: dict[str, Any] = {}
        self.messages: list[dict[str, Any]] = []
        self.dollars, self.tokens = 0.0, 0
        self.context = 0  # tokens, as last counted by the server
        self._uncounted: list[Any] = []  # what has been added since
        for entry in journal.entries(self._path):
            self._take(entry)

    def open(self, opening: dict[str, Any]) -> None:
        """`opening` holds what must not change within a context: model, system and tools."""
        self._add({"opening": opening})

    def say(self, role: str, *content: Block) -> None:
        self._add({"message": {"role": role, "content": list(content)}})

    def answer(self, content: list[Block], context: int) -> None:
        self._add({"message": {"role": "assistant", "content": content}, "context": context})

    def bill(self, used: Tokens, dollars: float) -> None:
        self._add({"usage": asdict(used), "dollars": dollars})

    @property
    def unanswered(self) -> list[Block]:
        """Tool calls of the last answer that have no result yet."""
        blocks = [block for message in self.messages[-2:] for block in message["content"]]
        done = {block.get("tool_use_id") for block in blocks}
        return [b for b in blocks if b["type"] == "tool_use" and b["id"] not in done]

    @property
    def most_input(self) -> int:
        """A bound on the next request's input: no token is shorter than a byte."""
        return self.context + _size(self._uncounted) + FRAMING_TOKENS

    @property
    def pictures(self) -> int:
        return json.dumps(self.messages).count('"type": "image"')

    def _add(self, entry: dict[str, Any]) -> None:
        journal.append(self._path, entry)
        self._take(entry)

    def _take(self, entry: dict[str, Any]) -> None:
        if "opening" in entry:
            self.opening, self.messages = entry["opening"], []
            self.context, self._uncounted = 0, [self.opening]
        elif "usage" in entry:
            self.dollars += entry["dollars"]
            self.tokens += Tokens(**entry["usage"]).total
        else:
            role, content = entry["message"]["role"], entry["message"]["content"]
            if not self.messages or self.messages[-1]["role"] != role:
                self.messages.append({"role": role, "content": []})
            self.messages[-1]["content"] += content
            self._uncounted.append(content)
            if entry.get("context"):
                self.context, self._uncounted = entry["context"], []


def _size(value: Any) -> int:
    if isinstance(value, dict):
        return PICTURE_TOKENS if value.get("type") == "image" else _size(list(value.items()))
    if isinstance(value, list | tuple):
        return sum(map(_size, value)) + 2
    return len(str(value).encode())
