"""One streamed request to the Messages API, with retries, and each failure as one line."""

import ipaddress
import itertools
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

import anthropic
import httpx2

from distill.drivers.claude.options import Claude
from distill.drivers.claude.spending import Spending, Tokens
from distill.drivers.claude.transcript import Transcript
from distill.errors import DistillError

COMPACTION = "compact-2026-09-04"
WAITS = (2, 5, 15, 30, 60, 60)  # seconds before each retry, unless the server names its own
LONGEST_WAIT = 300
PASSING = {"overloaded_error", "rate_limit_error", "api_error", "timeout_error"}
TOO_LONG = re.compile(r"too long|too large|context (size|length|window)", re.IGNORECASE)
NO_PICTURES = re.compile(r"image.* not supported|not support image", re.IGNORECASE)


class ContextFullError(DistillError):
    """The conversation no longer fits."""


class RejectedError(DistillError):
    """The server will not take this request, however often it is sent."""


def connect(options: Claude) -> anthropic.Anthropic:
    address = options.base_url or os.environ.get("ANTHROPIC_BASE_URL")
    if address and urlsplit(address).scheme not in ("http", "https"):
        raise DistillError(f"The base URL must start with http:// or https://, unlike {address}.")
    key = os.environ.get("ANTHROPIC_API_KEY", "").strip()
    if not (key or address):
        raise DistillError(
            "--author claude needs a key in ANTHROPIC_API_KEY. With no key, use the built-in "
            "author, or a coding agent (distill skill)."
        )
    # A proxy from the environment cannot reach this machine, and should not see the key.
    http = anthropic.DefaultHttpxClient(trust_env=not (address and _is_local(address)))
    return anthropic.Anthropic(
        api_key=key or "none", base_url=address, http_client=http, max_retries=0
    )


class Service:
    def __init__(
        self,
        client: anthropic.Anthropic,
        options: Claude,
        transcript: Transcript,
        report: Callable[[str], None],
    ) -> None:
        self._client, self._options = client, options
        self._transcript, self._report = transcript, report
        self.spending = Spending(options, transcript.dollars, transcript.tokens)

    def ask(self, **more: Any) -> Any:
        """Claude's next message. Every try is billed in the transcript, a failed one too."""
        for tried in itertools.count():
            try:
                return self._stream(more)
            except (anthropic.APIError, httpx2.TransportError, EOFError) as error:
                cause = self._passing_cause(error)
                if tried == len(WAITS):
                    raise DistillError(f"Gave up after {tried + 1} tries: {cause}.") from None
                wait = _retry_after(error, WAITS[tried])
                self._report(f"{cause}; trying again in {wait:g} s")
                time.sleep(wait)

    def _stream(self, more: dict[str, Any]) -> Any:
        transcript = self._transcript
        longest = self.spending.longest_answer(transcript.most_input)
        request: dict[str, Any] = transcript.opening | {
            "messages": transcript.messages,
            "max_tokens": longest,
            "thinking": {"type": "adaptive", "display": "summarized"},
            "output_config": {"effort": self._options.effort},
            "cache_control": {"type": "ephemeral"},
            "betas": [COMPACTION],
        }
        message, finished, streamed = None, False, 0
        try:
            with self._client.beta.messages.stream(**request, **more) as stream:
                for event in stream:
                    message = stream.current_message_snapshot
                    finished = event.type == "message_stop"
                    if event.type == "content_block_delta":
                        streamed += len(event.delta.to_json(indent=None))
            if not finished:
                raise EOFError
        finally:
            if message:
                used = Tokens.billed(message.usage)
                if not finished:  # the count never came, so take one that cannot be too low
                    used = replace(used, output_tokens=min(streamed, longest))
                transcript.bill(used, self.spending.add(used))
        return message

    def _passing_cause(self, error: Exception) -> str:
        """What went wrong, if another try may help; anything else is raised."""
        if not isinstance(error, anthropic.APIStatusError):
            return f"no whole answer came from {self._client.base_url.netloc.decode()}"
        body = error.body.get("error") if isinstance(error.body, dict) else None
        details = body if isinstance(body, dict) else {}
        said = " ".join(str(details.get("message") or error.message).split())
        said = said.replace(self._client.api_key or "", "[key]")[:300].rstrip(".")
        if error.status_code in (401, 403):
            raise DistillError(f"The key was refused ({said}); check ANTHROPIC_API_KEY.") from None
        if error.status_code == 413 or TOO_LONG.search(said):
            raise ContextFullError(f"The request does not fit the model: {said}.") from None
        if NO_PICTURES.search(said):
            raise DistillError("This model takes no pictures; add --no-pictures.") from None
        if details.get("type") in PASSING or error.status_code in (408, 429, *range(500, 600)):
            return said
        raise RejectedError(f"The server rejected the request: {said}.") from None


def _retry_after(error: Exception, default: float) -> float:
    if isinstance(error, anthropic.APIStatusError):
        with suppress(KeyError, ValueError):
            return min(max(float(error.response.headers["retry-after"]), 0), LONGEST_WAIT)
    return default


def _is_local(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"
