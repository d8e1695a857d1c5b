"""An agent that keeps every turn's words, and finds those that share the most with a question."""

import re

from memscope_agent import Agent, Answer, Ask, Memory, Session, Setup, query_of, serve, text_of


def words(text: str) -> set[str]:
    return set(re.findall(r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff]+", text.lower()))


class Overlap(Agent):
    def __init__(self, setup: Setup) -> None:
        self.top_k = int(setup.parameters.get("top_k", "5"))
        self.turns: list[tuple[str, str]] = []

    def add(self, session: Session) -> None:
        self.turns += [(turn["id"], text_of(turn["parts"])) for turn in session["turns"]]

    def recall(self, ask: Ask) -> list[Memory]:
        query = words(query_of(ask.question))
        found = [Memory(text, [turn], score) for turn, text in self.turns if (score := len(query & words(text)))]
        return sorted(found, key=lambda memory: memory.score or 0, reverse=True)[: self.top_k]

    def answer(self, ask: Ask) -> Answer:
        best = next(iter(self.recall(ask)), Memory("I do not know.", []))
        shared = {
            o["letter"]: words(o["text"] + text_of(o["parts"])) & words(best.text) for o in ask.question["options"]
        }
        return Answer(max(shared, key=lambda letter: len(shared[letter]), default=best.text), best.sources)


if __name__ == "__main__":
    serve(Overlap, version="1", is_metered=True)
