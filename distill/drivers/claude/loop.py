"""The conversation: Claude calls instruments until it has exported and has nothing to add."""

import base64
from pathlib import Path
from typing import Any

import anthropic

from distill.drivers.claude.options import Claude
from distill.drivers.claude.service import ContextFullError, RejectedError, Service
from distill.drivers.claude.spending import Tokens
from distill.drivers.claude.transcript import Block, Transcript
from distill.drivers.outcome import Progress
from distill.drivers.skill import system_prompt
from distill.errors import DistillError
from distill.instruments import TOOLS
from distill.instruments.study import Study

COMPACT_AT_TOKENS, COMPACT_AT_PICTURES = 150_000, 80
MOST_REMINDERS = 3  # in a row, to an author that calls no tool or is cut off
TEXT_ONLY = "\nPictures are not shown to you; use the other views.\n"
NOT_DONE = "Nothing has been exported since your last change. Go on, or call export to finish."
CUT_OFF = "Your answer was cut off, so none of it was run or kept. Take a smaller step."
INTERRUPTED = (
    "The fit was stopped during this call, and it was not run again. Some of its moves may have "
    "been made: call status and events before you go on."
)


class Conversation:
    def __init__(
        self, client: anthropic.Anthropic, options: Claude, study: Study, progress: Progress
    ) -> None:
        self._study, self._progress = study, progress
        self._transcript = Transcript(study.place.folder)
        self._service = Service(client, options, self._transcript, self._report)
        self.spending = self._service.spending
        tools = [
            {"name": name, "description": tool.help, "input_schema": _schema(tool.schema())}
            for name, tool in TOOLS.items()
            if name != "draft" or study.setup.draft
        ]
        system = system_prompt(study.kind) + TEXT_ONLY * (not options.pictures)
        self._pictures = options.pictures
        self._opening = {"model": options.model, "system": system, "tools": tools}

    def run(self) -> None:
        self._take_up()
        reminders = 0
        while reminders <= MOST_REMINDERS:
            message = self._next_message()
            if message.stop_reason == "refusal":
                self._transcript.open(self._opening)  # the same context would be refused again
                raise DistillError("Claude refused to go on.")
            if message.stop_reason not in ("tool_use", "end_turn", "stop_sequence", "pause_turn"):
                self._transcript.say("user", _text(CUT_OFF))
                reminders += 1
                continue
            if content := _content(message):
                self._transcript.answer(content, Tokens.billed(message.usage).total)
            if calls := self._transcript.unanswered:
                for call in calls:
                    self._transcript.say("user", self._result(call))
                reminders = 0
            elif self._study.exported:
                return
            else:
                self._transcript.say("user", _text(NOT_DONE))
                reminders += 1
        raise DistillError(f"Claude gave {reminders} answers in a row that did nothing.")

    def _take_up(self) -> None:
        """Go on from the transcript. A call with no result may have acted, so it is not rerun."""
        transcript = self._transcript
        if transcript.opening != self._opening or not transcript.messages:
            self._start_afresh()
            return
        for call in transcript.unanswered:
            transcript.say("user", _tool_result(call, [_text(INTERRUPTED)], failed=True))
        transcript.say("user", _text("The fit goes on after a stop."), *self._status())

    def _next_message(self) -> Any:
        transcript = self._transcript
        if transcript.context > COMPACT_AT_TOKENS or transcript.pictures > COMPACT_AT_PICTURES:
            self._compact()
        self._report("thinking")
        try:
            message = self._service.ask()
            if message.stop_reason == "model_context_window_exceeded":
                raise ContextFullError("The answer does not fit the model's context.")
        except ContextFullError:
            if len(transcript.messages) == 1:
                raise
            self._start_afresh()
            return self._next_message()
        return message

    def _compact(self) -> None:
        """A compatible server may not summarise; then only the status is carried over."""
        self._report("summarising")
        try:
            content = _content(self._service.ask(compaction={"type": "summarize"}))
        except RejectedError, ContextFullError:
            content = []
        self._start_afresh([b for b in content if b["type"] == "compaction" and b.get("content")])

    def _start_afresh(self, summary: list[Block] | None = None) -> None:
        self._transcript.open(self._opening)
        if summary:
            self._transcript.say("assistant", *summary)
        self._transcript.say("user", _text("This is where things stand."), *self._status())

    def _status(self) -> list[Block]:
        return self._use("status", {})

    def _result(self, call: Block) -> Block:
        self._report(call["name"])
        try:
            return _tool_result(call, self._use(call["name"], call["input"]))
        except DistillError as error:
            return _tool_result(call, [_text(str(error))], failed=True)

    def _use(self, name: str, args: dict[str, Any]) -> list[Block]:
        reply = self._study.use(name, args)
        return [_text(reply.text), *map(_picture, reply.pictures if self._pictures else ())]

    def _report(self, doing: str) -> None:
        self._progress(self._study.game.spent, f"{self.spending}, {doing}")


def _schema(arguments: Any) -> dict[str, Any]:
    schema = arguments.model_json_schema()
    for described in schema, *schema["properties"].values():
        del described["title"]
    return dict(schema)


def _content(message: Any) -> list[Block]:
    """An answer's blocks as they must be sent back. The service refuses blank text."""
    blocks = [block.to_dict(mode="json", exclude_none=True) for block in message.content]
    return [block for block in blocks if block["type"] != "text" or block["text"].strip()]


def _text(text: str) -> Block:
    return {"type": "text", "text": text.strip() or "(nothing)"}


def _picture(path: str) -> Block:
    data = base64.b64encode(Path(path).read_bytes()).decode()
    return {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": data}}


def _tool_result(call: Block, content: list[Block], failed: bool = False) -> Block:
    result = {"type": "tool_result", "tool_use_id": call["id"], "content": content}
    return result | {"is_error": True} if failed else result
