"""Mem0 as a MemScope agent: `python mem0_agent.py CONFIG.json`. See docs/agents.md.

The models and their addresses come from that file alone. A run's parameters, which an imported bundle can carry, only
choose `top_k`, `infer` and `add_by`.
"""

import argparse
import copy
import hashlib
import json
import logging
import os
import tempfile
import uuid
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any, ClassVar

from memscope_agent import Agent, Ask, Memory, Session, Setup, Turn, query_of, serve, text_of

ADAPTER_VERSION = 1
DEFAULTS = {"top_k": "20", "infer": "true", "add_by": "session"}
CHOICES = {"infer": ("true", "false"), "add_by": ("session", "turn")}


class Mem0(Agent):
    config: ClassVar[dict[str, Any]]

    def __init__(self, setup: Setup) -> None:
        import mem0  # It reads the environment as it loads, so that has to be set first.

        parameters = checked(DEFAULTS | setup.parameters)
        self.top_k = int(parameters["top_k"])
        self.infers = parameters["infer"] == "true"
        self.adds_by_turn = parameters["add_by"] == "turn" or not self.infers
        if self.infers and "llm" not in self.config:
            raise ValueError('The configuration names no "llm". Add one, or give the parameter infer=false.')
        # A store of the researcher's own outlives the history, so each has a user of its own.
        self.user = uuid.uuid4().hex
        self.memory = mem0.Memory.from_config(in_folder(self.config, setup.folder))

    def add(self, session: Session) -> None:
        turns = [turn for turn in session["turns"] if text_of(turn["parts"]).strip()]
        batches = [(turn["id"], [turn]) for turn in turns] if self.adds_by_turn else [(session["id"], turns)]
        for source, batch in batches:
            if batch:
                messages = [message_of(turn, session) for turn in batch]
                self.memory.add(messages, user_id=self.user, metadata={"source": source}, infer=self.infers)

    def recall(self, ask: Ask) -> list[Memory]:
        found = self.memory.search(query_of(ask.question), filters={"user_id": self.user}, top_k=self.top_k)
        return [Memory(hit["memory"], [hit["metadata"]["source"]], hit["score"]) for hit in found["results"]]

    def state(self) -> object:
        """Mem0's search writes nothing, so there is nothing to watch."""
        return None

    def close(self) -> None:
        self.memory.close()


class LossAlarm(logging.Handler):
    """Mem0 may only log a call or a write that failed, and a run would then score what was left."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.getMessage().startswith(("LLM extraction failed", "Failed to embed", "Failed to insert")):
            raise RuntimeError(record.getMessage())


def checked(parameters: dict[str, str]) -> dict[str, str]:
    for name, value in parameters.items():
        if name not in DEFAULTS:
            raise ValueError(f"There is no parameter {name}. There are: {', '.join(DEFAULTS)}.")
        if name in CHOICES and value not in CHOICES[name]:
            raise ValueError(f"The parameter {name} must be {' or '.join(CHOICES[name])}.")
    return parameters


def message_of(turn: Turn, session: Session) -> dict[str, str]:
    date = f"[{session['date']}] " if "date" in session else ""
    speaker = f"{turn['speaker']}: " if "speaker" in turn else ""
    return {"role": turn["role"], "content": date + speaker + text_of(turn["parts"])}


def in_folder(config: dict[str, Any], folder: Path) -> dict[str, Any]:
    """Keeps Mem0's files with the history, where by default all its users would share them."""
    local_store = {"path": str(folder / "vectors"), "embedding_model_dims": dimensions_of(config)}
    defaults = {
        "vector_store": {"provider": "qdrant", "config": local_store},
        # Mem0 opens a model even when it is not to infer. This one is never called, and has no address.
        "llm": {"provider": "openai", "config": {"api_key": "none", "openai_base_url": "none://"}},
    }
    return defaults | copy.deepcopy(config) | {"history_db_path": str(folder / "history.db")}


def dimensions_of(config: dict[str, Any]) -> int:
    try:
        return int(config["embedder"]["config"]["embedding_dims"])
    except KeyError:
        raise SystemExit('The configuration needs an "embedder", with "embedding_dims" in its "config".') from None


def helpers(*, may_download: bool) -> list[str]:
    """What Mem0 uses where it is installed. It changes the ranking, so it is part of the declared version."""
    found = []
    if find_spec("spacy"):
        if not (may_download or find_spec("en_core_web_sm")):
            raise SystemExit("Mem0 would download spaCy's en_core_web_sm. Install it, or add --allow-downloads.")
        found.append("spacy")
    if find_spec("fastembed"):
        from fastembed import SparseTextEmbedding

        try:
            SparseTextEmbedding(model_name="Qdrant/bm25")
            found.append("bm25")
        except ValueError as error:
            print(f"Mem0 goes without its keyword search: {error}")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description="Mem0 as a MemScope agent.")
    parser.add_argument("config", type=Path, help="Mem0's configuration, as JSON")
    parser.add_argument("--allow-downloads", action="store_true", help="let Mem0 fetch the local models that it lacks")
    arguments = parser.parse_args()
    Mem0.config = json.loads(arguments.config.read_text(encoding="utf-8"))
    dimensions_of(Mem0.config)

    os.environ.update(MEM0_TELEMETRY="False", ANONYMIZED_TELEMETRY="False", HF_HUB_DISABLE_TELEMETRY="1")
    # With this set, Mem0 sends its calls to OpenRouter, whatever address it was given.
    os.environ.pop("OPENROUTER_API_KEY", None)
    if not arguments.allow_downloads:
        os.environ["HF_HUB_OFFLINE"] = "1"
    logging.basicConfig()
    logging.getLogger("mem0.memory.main").addHandler(LossAlarm())

    digest = hashlib.sha256(json.dumps(Mem0.config, sort_keys=True).encode()).hexdigest()[:8]
    mem0 = "+".join([f"mem0ai {version('mem0ai')}", *helpers(may_download=arguments.allow_downloads)])
    with tempfile.TemporaryDirectory() as home:
        os.environ["MEM0_DIR"] = home
        serve(Mem0, version=f"{mem0}, adapter {ADAPTER_VERSION}, config {digest}")


if __name__ == "__main__":
    main()
