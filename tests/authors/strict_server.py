"""A loopback Messages API. It streams the real wire format and rejects what the service rejects."""

import base64
import hashlib
import io
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, HTTPServer

from PIL import Image

KEY = "sk-ant-not-a-real-key"
REQUIRED = {"model", "max_tokens", "messages", "stream"}
OPTIONAL = {"system", "tools", "thinking", "output_config", "cache_control", "compaction"}
BLOCKS = {
    "text": {"text"},
    "image": {"source"},
    "thinking": {"thinking", "signature"},
    "tool_use": {"id", "name", "input"},
    "tool_result": {"tool_use_id", "content", "is_error"},
    "compaction": {"content", "signature", "encrypted_content"},
}
ERRORS = {
    400: "invalid_request_error",
    401: "authentication_error",
    429: "rate_limit_error",
    529: "overloaded_error",
}


@dataclass
class Turn:
    """One scripted answer."""

    calls: list = field(default_factory=list)  # each (tool, arguments)
    text: str = ""
    stop: str = ""
    status: int = 200
    breaks: str = ""  # "overloaded" or "hangs up", after the content has been streamed
    input_tokens: int = 0  # if not a quarter of the request's length
    output_tokens: int = 100


def call(tool, **arguments):
    return Turn([(tool, arguments)])


class StrictServer(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script, self.requests, self.rejections = [], [], []
        self.summarises = True
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def results(self):
        """The tool results in the latest request, oldest first."""
        blocks = (block for m in self.requests[-1]["messages"] for block in m["content"])
        return [block for block in blocks if block["type"] == "tool_result"]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        raw = self.rfile.read(int(self.headers["content-length"]))
        body = json.loads(raw)
        key = self.headers["x-api-key"] or self.headers["authorization"].removeprefix("Bearer ")
        if key != KEY:
            return self.fail(401, f"invalid key {key}")
        try:
            assert self.path.split("?")[0] == "/v1/messages", "no such path"
            assert self.headers["anthropic-version"], "anthropic-version is required"
            assert len(raw) <= 32 << 20, "request too large"
            check(body, self.headers["anthropic-beta"] or "")
            assert self.server.script or "compaction" in body, "the script has run out"
        except (AssertionError, KeyError) as fault:
            self.server.rejections.append(repr(fault))
            return self.fail(400, str(fault))
        self.server.requests.append(body)
        if "compaction" in body:
            turn = Turn(stop="compaction", status=200 if self.server.summarises else 400)
        else:
            turn = self.server.script.pop(0)
        if turn.status != 200:
            return self.fail(turn.status, turn.text or ERRORS[turn.status])
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        for event in events(turn, body, len(self.server.requests), len(raw) // 4):
            self.wfile.write(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode())

    def fail(self, status, message):
        self.send_response(status)
        self.send_header("content-type", "application/json")
        if status == 429:
            self.send_header("retry-after", "7")
        self.end_headers()
        self.wfile.write(json.dumps(error(status, message)).encode())

    def log_message(self, *_):
        pass


def error(status, message):
    return {"type": "error", "error": {"type": ERRORS[status], "message": message}}


def signature(body, messages, text):
    """Binds a block to everything before it, so that an edit of the history shows."""
    signed = [body.get("system"), body.get("tools"), messages, text]
    return hashlib.sha256(json.dumps(signed, sort_keys=True).encode()).hexdigest()


def check(body, betas):
    assert REQUIRED <= body.keys() <= REQUIRED | OPTIONAL, f"bad fields: {sorted(body)}"
    assert body["stream"] is True, "long requests must stream"
    assert 1 <= body["max_tokens"] <= 128_000, "max_tokens is out of range"
    assert body["thinking"]["type"] == "adaptive", "this model thinks adaptively"
    assert body["output_config"]["effort"] in ("low", "medium", "high", "xhigh", "max")
    assert body["cache_control"] == {"type": "ephemeral"}
    names = [tool["name"] for tool in body["tools"]]
    assert len(set(names)) == len(names), "tool names must be unique"
    for tool in body["tools"]:
        assert re.fullmatch(r"[\w-]{1,64}", tool["name"]), "bad tool name"
        assert tool["input_schema"]["type"] == "object", "input_schema must be an object"
    messages = body["messages"]
    summary = messages[0]["content"][0]["type"] == "compaction"
    assert "compact-2026-09-04" in betas or not (summary or "compaction" in body), "no beta"
    assert messages[0]["role"] == "user" or summary, "the first message must be the user's"
    assert messages[-1]["role"] == "user", "this model does not take a prefilled answer"
    assert json.dumps(messages).count('"type": "image"') <= 600, "too many images"
    waiting = []
    for index, message in enumerate(messages):
        content = message["content"]
        assert content, "a message cannot be empty"
        answered = [block.get("tool_use_id") for block in content[: len(waiting)]]
        assert answered == waiting, "each tool_use needs a tool_result right after it"
        assert not any("tool_use_id" in block for block in content[len(waiting) :]), "stray result"
        waiting = [block["id"] for block in content if block["type"] == "tool_use"]
        assert not waiting or content[0]["type"] == "thinking", "thinking must be sent back"
        for block in content:
            check_block(block)
            if block["type"] in ("thinking", "compaction"):
                text = block.get("thinking") or block["content"]
                expected = signature(body, messages[:index], text)
                assert block["signature"] == expected, "the history before a signed block changed"


def check_block(block):
    assert block.keys() - {"type"} <= BLOCKS[block["type"]], f"extra inputs in {sorted(block)}"
    if block["type"] == "text":
        assert block["text"].strip(), "text blocks cannot be blank"
    if block["type"] == "image":
        picture = Image.open(io.BytesIO(base64.b64decode(block["source"]["data"])))
        assert picture.get_format_mimetype() == block["source"]["media_type"]
        assert max(picture.size) <= 2_000, "an image is too large"
    for inner in block["content"] if block["type"] == "tool_result" else ():
        check_block(inner)


def events(turn, body, number, length):
    usage = {"input_tokens": 10, "output_tokens": 1}
    usage["cache_creation_input_tokens"] = (turn.input_tokens or length) - 10
    totals = {"output_tokens": min(turn.output_tokens, body["max_tokens"])}
    if turn.stop == "compaction":
        spent = {"type": "compaction", "cache_read_input_tokens": 0, **usage, **totals}
        usage, totals = {"input_tokens": 0, "output_tokens": 0}, {"output_tokens": 0}
        totals["iterations"] = [spent]
    message = {"id": f"msg_{number}", "type": "message", "role": "assistant", "content": []}
    yield {"type": "message_start", "message": message | {"model": body["model"], "usage": usage}}
    yield {"type": "ping"}
    for index, (block, deltas) in enumerate(blocks(turn, body, number)):
        yield {"type": "content_block_start", "index": index, "content_block": block}
        for delta in deltas:
            yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    if turn.breaks == "overloaded":
        yield error(529, "Overloaded")
    if not turn.breaks:
        stop = turn.stop or ("tool_use" if turn.calls else "end_turn")
        yield {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": totals}
        yield {"type": "message_stop"}


def blocks(turn, body, number):
    if turn.stop == "compaction":
        start = {"type": "compaction", "content": None, "signature": signature(body, [], "So far")}
        yield start, [{"type": "compaction_delta", "content": "So far"}]
        return
    thought = {"type": "thinking_delta", "thinking": "Hm."}
    signed = {"type": "signature_delta", "signature": signature(body, body["messages"], "Hm.")}
    yield {"type": "thinking", "thinking": "", "signature": ""}, [thought, signed]
    yield {"type": "text", "text": ""}, [{"type": "text_delta", "text": turn.text or "\n"}]
    for index, (name, arguments) in enumerate(turn.calls):
        text = json.dumps(arguments)
        parts = [text[at : at + 200] for at in range(0, len(text), 200)]
        start = {"type": "tool_use", "id": f"toolu_{number}_{index}", "name": name, "input": {}}
        yield start, [{"type": "input_json_delta", "partial_json": part} for part in parts]
