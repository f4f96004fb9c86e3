"""Turns each row of unique_keys.yaml into a scenario that renames one resource without an alias."""

from collections.abc import Iterator
from pathlib import Path

import verdict
import yaml
from play import Case, Play


def renames(path: Path) -> Iterator[Case]:
    for token, row in yaml.safe_load(path.read_text())["rows"].items():
        resource = {"type": "aws:" + token, "properties": row["properties"]}
        fails = "error" in row
        scenario = {
            "judged_in": "rename",
            "uses": row.get("uses", []),
            "before": row.get("with", {}) | {"old": resource},
            "change": {"old": None, "new": resource},
            "outcome": "fails" if fails else "loses",
            "error": row.get("error", ""),
            "setting": row.get("setting") and "new." + row["setting"],
            "blocks": "name-collision" if fails else "silent-delete",
            "names": ['if "new" is "old" renamed, add aliases: ["<<old.urn>>"]'],
        }
        yield Case(f"{'names' if fails else 'loses'}-row-{token.replace(':', '-')}", scenario)


class RenamePlay(Play):
    """Also tries the alias fix on the same deployment. With the alias, nothing may be created or deleted."""

    def change(self) -> None:
        _, pack = self.flags(self.scenario)
        if pack and not self.case.trusted:
            self.stack.edit({"new": {"options": {"aliases": ["<<old.urn>>"]}}})
            verdict.judge_fixed_preview(self.scenario, {}, self.stack.fill, *self.observe("preview", *pack))
            steps = {event["metadata"]["op"] for event in self.stack.events("resourcePreEvent")}
            if not steps <= {"same", "update"}:
                raise verdict.Mismatch(f"with the alias the update would still {sorted(steps)}")
            self.stack.edit({"new": {"options": None}})
        super().change()
