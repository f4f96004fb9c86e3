"""Follows the plan that `destroy-check` prints, as a person would: it reads the text, and pastes each command."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from services import HOME
from stack import Stack
from verdict import Mismatch

EDIT = re.compile(r'   - .*?"(?P<name>.+?)"(?: \(.*?\))?(?: in ".*?")?: set (?P<settings>.*)')
SETTING = re.compile(r"(the option )?`(\w+): (.+?)`")


@dataclass
class Step:
    text: str
    edits: list[str] = field(default_factory=list)
    commands: list[str] = field(default_factory=list)


def steps_in(output: str) -> list[Step]:
    _, found, plan = output.partition("\nPlan to destroy the stack")
    if not found:
        raise Mismatch("destroy-check printed no plan")
    steps: list[Step] = []
    for line in plan.splitlines():
        if line.startswith(f"{len(steps) + 1}. "):
            steps.append(Step(line))
        elif line.startswith("   - "):
            steps[-1].edits.append(line)
        elif line.startswith("     "):
            steps[-1].commands.append(line.strip())
    return steps


def apply_edit(stack: Stack, line: str) -> None:
    edit = EDIT.fullmatch(line)
    if not edit or edit["name"] not in stack.resources:
        raise Mismatch(f"the edit names no resource of the program: {line}")
    name = edit["name"]
    for option, key, value in SETTING.findall(edit["settings"]):
        stack.edit({name: {"options" if option else "properties": {key: json.loads(value)}}})
    if unignored := re.search(r"Take (.*) out of its `ignoreChanges`", line):
        ignored = stack.resources[name]["options"]["ignoreChanges"]
        stack.edit({name: {"options": {"ignoreChanges": [key for key in ignored if f"`{key}`" not in unignored[1]]}}})


def shell_variables(stack: Stack, pack: str) -> dict[str, str]:
    """Put the pack and the real AWS CLI on PATH, and answer the questions that `pulumi` would ask a person."""
    tools = stack.folder / "tools"
    tools.mkdir(exist_ok=True)
    for name, program in {"replaceguard": Path(pack), "aws": HOME / "cli/bin/aws", "jq": HOME / "cli/bin/jq"}.items():
        (tools / name).symlink_to(program)
    return {"PATH": f"{tools}:{stack.env['PATH']}", "PULUMI_SKIP_CONFIRMATIONS": "true", "AWS_PAGER": ""}


def follow(stack: Stack, pack: str, output: str, expected: dict, transcript: list[str]) -> None:
    """Take each step. One that has nothing to paste or edit must be the next of the scenario's `by_hand`."""
    steps, by_hand = steps_in(output), list(expected.get("by_hand", []))
    variables = shell_variables(stack, pack)
    for step in steps:
        if not step.edits and not step.commands:
            if not by_hand or stack.fill(by_hand[0]["says"]) not in step.text:
                raise Mismatch(f"the scenario does not say how to take this step: {step.text}")
            stack.outside(by_hand.pop(0).get("outside", []))
        for line in step.edits:
            apply_edit(stack, line)
        for command in step.commands:
            done = stack.run(["bash", "-o", "pipefail", "-c", command], variables, check=False)
            transcript.append(f"$ {command}\n{done.stdout}")
            if done.returncode:
                raise Mismatch(f"the printed command failed: {command}")
    if by_hand:
        raise Mismatch(f"no step says {by_hand[0]['says']}")
    if missing := [text for text in map(stack.fill, expected.get("names", [])) if text not in output]:
        raise Mismatch(f"the plan does not say {', '.join(missing)}")
    deployments = sum(bool(re.match(r"pulumi (up|destroy)\b", c)) for step in steps for c in step.commands) - 1
    if deployments != expected.get("deployments", deployments):
        raise Mismatch(f"the plan takes {deployments} deployments before the destroy")
    if left := json.loads(stack.checkpoint.read_text())["checkpoint"]["latest"].get("resources"):
        raise Mismatch(f"the state still has {len(left)} resources")
