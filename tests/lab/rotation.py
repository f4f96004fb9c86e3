"""Splits the scenarios into shares of about equal cost, so that each run of CI can play a different one."""

import collections
import json
import re

from play import PARTS, Case

SHARES = 12
# The provider waits for up to a minute or more after it creates or deletes one of these, however fast the emulator is.
SLOW_TYPE = re.compile(r"aws:(lb[\w/]*:LoadBalancer|rds[\w/]*:(Instance|Cluster)|sqs[\w/]*:Queue)")


def scenario_name(case: Case) -> str:
    return case.name.partition(".")[0]


def is_slow(case: Case) -> bool:
    """Whether the case spends most of its time waiting: for a slow type, or for the provider to retry a delete."""
    program = json.dumps([case.scenario, [PARTS[part] for part in case.scenario.get("uses", [])]], default=str)
    return bool(case.scenario.get("patient") or SLOW_TYPE.search(program))


def share(cases: list[Case], turn: int, count: int) -> list[Case]:
    """The cases that a turn plays. Any `count` consecutive turns play every case once.

    A scenario stays together with its fixes. Each scenario goes to the share that has the fewest cases so far. The slow
    ones are dealt first, which spreads them evenly and lets their waits overlap with the rest of their share.
    """
    scenarios: dict[str, list[Case]] = collections.defaultdict(list)
    for case in cases:
        scenarios[scenario_name(case)].append(case)

    shares: list[list[Case]] = [[] for _ in range(count)]
    for scenario in sorted(scenarios.values(), key=lambda group: (not is_slow(group[0]), -len(group), group[0].name)):
        min(shares, key=len).extend(scenario)
    return shares[turn % count]
