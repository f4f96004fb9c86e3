"""The whole text that the pack prints in each scenario, so that no wording changes by accident."""

import difflib
import itertools
import re
import threading
from pathlib import Path

from verdict import Mismatch

FILE = Path(__file__).parent / "messages.txt"
GENERATED = re.compile(
    r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?<=[-/])[0-9a-f]{7,}(?![^\W_])|(?<=\bdb)[0-9a-f]{7}\b|(?<=db-)[0-9A-Z]{8,}\b"
    r"|(?<=[( \"])[0-9A-Z]{20,}(?=[),_])|(?<=key \.\.\.)\w{4}|(?<=token-)\w{6}"
    r"|(?<=us-east-1_)[0-9a-f]+|(?<=\()127(\.\d+){3}(?=\))|(?<=/restapis/)\w+|(?<=rg1-)[a-z2-7-]+"
    r"|(?<=\(jobs)[0-9a-f]{20,}(?=\))|(?<=\(jobs-)[a-z]+-[a-z]+(?=-[0-9a-f]{20})|(?<=config=')[^']+(?=/pack\.json)"
)


def steady(message: str) -> str:
    """Blank what differs between runs: ids, generated names, and the order and width of rows that follow from them."""
    lines = [re.sub(r"(?<=\S) {3,}", "   ", line) for line in GENERATED.sub("*", message).strip().splitlines()]
    runs = itertools.groupby(lines, lambda line: line.startswith("  "))
    return "".join(f"{line}\n" for rows, run in runs for line in (sorted(run) if rows else run))


def transcript(violations: list[dict]) -> str:
    return "".join(
        sorted(
            f"[{v['enforcementLevel']}] {v['policyName']}\n{steady(re.sub('<{%.*?%}>', '', v['message']))}"
            for v in violations
        )
    )


class Pins:
    """If a scenario has no pinned text, the pack must print nothing."""

    def __init__(self, rewrite: bool) -> None:
        _, *parts = re.split(r"^== (.+)\n", FILE.read_text(), flags=re.MULTILINE)
        self.texts = dict(zip(parts[::2], parts[1::2], strict=True))
        self.rewrite, self.lock = rewrite, threading.Lock()

    def check(self, name: str, violations: list[dict]) -> None:
        pinned, said = self.texts.get(name, ""), transcript(violations)
        if self.rewrite:
            with self.lock:
                self.texts[name] = said
                FILE.write_text("".join(f"== {key}\n{text}" for key, text in sorted(self.texts.items()) if text))
        elif said != pinned:
            difference = "".join(difflib.ndiff(pinned.splitlines(True), said.splitlines(True)))
            raise Mismatch(f"the wording changed; `make pin` accepts it\n{difference}")
