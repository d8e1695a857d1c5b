"""Speaks MemScope's agent protocol, so that an agent is one small class. See docs/agents.md.

It needs Python 3.10 and nothing else. MemScope puts it on the path of the agents that it starts.
"""

from __future__ import annotations

import faulthandler
import functools
import hashlib
import json
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TextIO, TypedDict

PROTOCOL = 1
MEMORIES_MARK = "{{memories}}"


class Span(TypedDict):
    """On the history's clock."""

    startMs: float
    endMs: float


class _Timed(TypedDict, total=False):
    startMs: float
    endMs: float


class _PartDetails(_Timed, total=False):
    text: str
    path: str
    label: str
    track: str
    of: Literal["image", "audio", "video"]


class Part(_PartDetails):
    """Text and captions have a `text`; pictures, audio and clips have a `path`."""

    kind: Literal["text", "caption", "image", "audio", "video"]


class _TurnDetails(_Timed, total=False):
    speaker: str


class Turn(_TurnDetails):
    id: str
    role: Literal["user", "assistant"]
    parts: list[Part]


class _Dated(TypedDict, total=False):
    date: str


class Session(_Dated):
    """One that spans a question's cut-off comes in instalments, which have the same id."""

    id: str
    turns: list[Turn]


class Option(TypedDict):
    letter: str
    text: str
    parts: list[Part]


class _QuestionDetails(_Dated, total=False):
    atMs: float


class Question(_QuestionDetails):
    text: str
    parts: list[Part]
    options: list[Option]


class Exchange(TypedDict):
    question: Question
    reply: str


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    parts: list[Part]


@dataclass(frozen=True)
class Ask:
    question: Question
    earlier: list[Exchange]
    """The dialogue so far, where questions depend on each other."""
    prompt: list[Message]
    """For `answer`: the benchmark's request to a model, with MEMORIES_MARK in place of the history."""


@dataclass(frozen=True)
class Setup:
    parameters: dict[str, str]
    input: Literal["raw", "captions", "both", "text"]
    repeat: int
    folder: Path
    """Empty, for this history alone, and removed after it."""


@dataclass(frozen=True)
class Memory:
    text: str
    sources: Sequence[str | Span] | None = None
    """Ids of sessions or turns, or stretches of time."""
    score: float | None = None


@dataclass(frozen=True)
class Answer:
    text: str
    sources: Sequence[str | Span] | None = None
    reasoning: str | None = None


class Agent:
    """The memory of one history: each gets a new instance. Override `add`, and `recall` or `answer` or both."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def add(self, session: Session) -> None:
        raise NotImplementedError

    def recall(self, ask: Ask) -> Sequence[Memory]:
        """Memories for the run's model to answer from, best first."""
        raise NotImplementedError

    def answer(self, ask: Ask) -> Answer:
        """The answer, in a run without a model."""
        raise NotImplementedError

    def state(self) -> object:
        """All that is remembered, as something to pickle. If asking changes it, the history is fed anew.

        Override it where the instance holds a model or a connection, or keeps its memory elsewhere.
        """
        return vars(self)

    def close(self) -> None:
        """Called when the history is done with."""


def text_of(parts: Sequence[Part]) -> str:
    """The words among some parts, captions included."""
    return "\n".join(part["text"] for part in parts if "text" in part)


def query_of(question: Question) -> str:
    """All that a question says in words, with its options."""
    options = (option["text"] or text_of(option["parts"]) for option in question["options"])
    return "\n".join(filter(None, [question["text"], text_of(question["parts"]), *options]))


_spent: list[dict[str, float | None]] = []


def spend(input_tokens: int | None = None, output_tokens: int | None = None, cost_usd: float | None = None) -> None:
    """Reports one of the agent's own calls to a model. What is left out counts as unknown."""
    _spent.append({"inputTokens": input_tokens, "outputTokens": output_tokens, "costUsd": cost_usd})


def serve(agent: type[Agent], *, version: str | None = None, is_metered: bool = False) -> None:
    """Answers MemScope until it closes the input.

    Replies are cached under `version`, so change it with anything that could change one. `is_metered` promises that
    `spend` is told of every cost, so that a request without any was free.
    """
    requests, replies = _claim_streams()
    if sys.platform != "win32":
        # An agent that is ended for hanging thereby says where it hung.
        faulthandler.register(signal.SIGTERM, chain=True)
    conversation = _Conversation(agent, version)
    for line in requests:
        request = json.loads(line)
        reply: dict[str, object] = {"id": request["id"]}
        try:
            conversation.respond(request, reply)
            _encoded(reply)  # A reply that is not JSON is to fail the question, not the process.
        except Exception as error:
            traceback.print_exc()
            reply = {"id": request["id"], "error": f"{type(error).__name__}: {error}", "changed": reply.get("changed")}
        if _spent or (is_metered and request["type"] in ("add", "ask")):
            reply["usage"] = _take_usage()
        print(_encoded(reply), file=replies, flush=True)
    conversation.close()


class _Conversation:
    def __init__(self, agent_type: type[Agent], version: str | None) -> None:
        self.agent_type = agent_type
        self.version = version
        self.hello: dict[str, Any] = {}
        self.agent: Agent | None = None
        self.fingerprint: bytes | None = None

    def respond(self, request: dict[str, Any], reply: dict[str, object]) -> None:
        match request["type"], self.agent:
            case "hello", _:
                self.hello = request
                methods = {"answer": "answer", "memories": "recall"}
                offers = [o for o, m in methods.items() if getattr(self.agent_type, m) is not getattr(Agent, m)]
                reply.update(protocol=PROTOCOL, version=self.version, offers=offers)
            case "start", _:
                self.close()
                hello = self.hello
                self.agent = self.agent_type(
                    Setup(dict(hello["parameters"]), hello["input"], hello["repeat"], Path(request["folder"]))
                )
            case "add", Agent() as agent:
                self.fingerprint = None
                agent.add(request["session"])
            case "ask", Agent() as agent:
                self.fingerprint = self.fingerprint or _fingerprint(agent)
                try:
                    reply.update(self.consult(agent, Ask(request["question"], request["earlier"], request["prompt"])))
                finally:
                    # Set first, so that a state which can no longer be read counts as changed.
                    reply["changed"] = True
                    reply["changed"] = _fingerprint(agent) != self.fingerprint
            case other, _:
                raise ValueError(f"The request {other!r} is unknown, or came before a history was started.")

    def consult(self, agent: Agent, ask: Ask) -> dict[str, object]:
        if self.hello["wants"] == "memories":
            return {"memories": [vars(memory) for memory in agent.recall(ask)]}
        answer = agent.answer(ask)
        return {"answer": answer.text, "sources": answer.sources, "reasoning": answer.reasoning}

    def close(self) -> None:
        agent, self.agent, self.fingerprint = self.agent, None, None
        if agent is not None:
            agent.close()


def _fingerprint(agent: Agent) -> bytes:
    state = agent.state()
    try:
        return hashlib.sha256(pickle.dumps(state)).digest()
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise TypeError(
            f"The agent's state cannot be pickled ({error}). Override state() to return its memory."
        ) from None


def _take_usage() -> dict[str, float | None]:
    usage: dict[str, float | None] = {}
    for name in ("inputTokens", "outputTokens", "costUsd"):
        known = [amount for call in _spent if (amount := call[name]) is not None]
        usage[name] = sum(known) if len(known) == len(_spent) else None
    _spent.clear()
    return usage


def _encoded(reply: dict[str, object]) -> str:
    # Scores often come as NumPy numbers, which JSON does not know.
    return json.dumps(reply, allow_nan=False, default=float)


@functools.cache
def _claim_streams() -> tuple[TextIO, TextIO]:
    """Keeps the protocol's pipes from `print`, native code and child processes, whose output goes to stderr."""
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    with Path(os.devnull).open() as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return requests, replies


# Libraries print as they load, which is before `serve`. The mark is taken away, since workers import this too.
if os.environ.pop("MEMSCOPE_AGENT", None):
    _claim_streams()
