"""Puts a synthetic MemLens download to a server with Inspect AI, in the requests that MemScope sends.

Inspect sends pictures as it finds them, so they are first resized as the benchmark asks, on every core.
Prints the seconds that this took.
"""

import json
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    ContentImage,
    ContentText,
)
from inspect_ai.scorer import includes
from PIL import Image


class Settings(TypedDict):
    dataset: str
    scratch: str
    baseUrl: str
    concurrency: int
    maxSidePx: int
    templates: dict[str, str]


class Picture(TypedDict):
    file: str


class Turn(TypedDict):
    role: str
    content: str
    images: list[Picture]


class Record(TypedDict):
    question: str
    question_date: str
    answer: str
    haystack_dates: list[str]
    haystack_sessions: list[list[Turn]]


settings: Settings = json.loads(sys.argv[1])
dataset = Path(settings["dataset"])
scratch = Path(settings["scratch"])


def fill(template: str, **values: object) -> str:
    text = settings["templates"][template]
    for name, value in values.items():
        text = text.replace("{{" + name + "}}", str(value))
    return text


def resized_path(file: str) -> Path:
    return scratch / f"{Path(file).stem}.png"


def resize(file: str) -> None:
    picture = Image.open(dataset.parent / "release_images" / file).convert("RGB")
    picture.thumbnail((settings["maxSidePx"], settings["maxSidePx"]), Image.Resampling.LANCZOS)
    picture.save(resized_path(file))


def message_of(turn: Turn, heading: str) -> ChatMessage:
    text = heading + turn["content"].removesuffix("<image>")
    if turn["role"] == "assistant":
        return ChatMessageAssistant(content=text)
    pictures = [ContentImage(image=str(resized_path(picture["file"]))) for picture in turn["images"]]
    return ChatMessageUser(content=[ContentText(text=text), *pictures] if pictures else text)


def messages_of(record: Record) -> Iterator[ChatMessage]:
    yield ChatMessageSystem(content=fill("system"))
    for at, session in enumerate(record["haystack_sessions"]):
        heading = fill("session", number=at + 1, date=record["haystack_dates"][at]) + "\n"
        yield from (message_of(turn, "" if position else heading) for position, turn in enumerate(session))
    asking = fill("question", instruction=fill("direct"), date=record["question_date"], question=record["question"])
    yield ChatMessageUser(content=asking)


def main() -> None:
    records: list[Record] = json.loads(dataset.read_text(encoding="utf-8"))
    turns = [turn for record in records for session in record["haystack_sessions"] for turn in session]
    started = time.perf_counter()
    with ThreadPoolExecutor() as pool:
        list(pool.map(resize, {picture["file"] for turn in turns for picture in turn["images"]}))
    resizing_seconds = time.perf_counter() - started

    samples = [Sample(input=list(messages_of(record)), target=record["answer"]) for record in records]
    [log] = inspect_ai.eval(
        inspect_ai.Task(dataset=samples, scorer=includes()),
        model="openai-api/bench/bench",
        model_base_url=settings["baseUrl"],
        model_args={"api_key": "none"},
        max_connections=settings["concurrency"],
        temperature=0,
        log_dir=str(scratch / "logs"),
        # Like MemScope, it then saves each result without a copy of the pictures.
        log_images=False,
        log_realtime=False,
        ctl_server=False,
        display="none",
    )
    if log.status != "success":
        sys.exit(f"Inspect failed: {log.error}")
    print(resizing_seconds)


if __name__ == "__main__":
    main()
