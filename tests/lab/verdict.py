"""Compares what the pack said, and what the update did, with what a scenario expects."""

import re


class Mismatch(Exception):
    pass


def policies(violations, *, blocking):
    return [v["policyName"] for v in violations if (v["enforcementLevel"] == "mandatory") == blocking]


def expect_blocks(done, violations, expected):
    blocking = policies(violations, blocking=True)
    if done.returncode and not blocking:
        raise Mismatch(f"the preview broke\n{done.stdout}")
    if blocking != expected:
        raise Mismatch(f"blocked by {blocking or 'nothing'}, expected {expected or 'nothing'}")


def judge_preview(scenario, fill, done, violations):
    expect_blocks(done, violations, [scenario["blocks"]] if "blocks" in scenario else [])
    judge_words(scenario, fill, violations)


def judge_words(scenario, fill, violations):
    warning = policies(violations, blocking=False)
    if "warns" in scenario and scenario["warns"] not in warning:
        raise Mismatch(f"warned of {warning or 'nothing'}, expected {scenario['warns']}")
    if scenario.get("quiet") and violations:
        raise Mismatch(f"warned of {warning} on a safe change")
    if "not-checked" in warning and scenario.get("warns") != "not-checked":
        raise Mismatch("left something unchecked")
    policy = scenario.get("blocks") or scenario.get("warns")
    said = " ".join(v["message"] for v in violations if v["policyName"] == policy)
    if extra := [name for name in map(fill, scenario.get("never_names", [])) if name in said]:
        raise Mismatch(f"blamed {', '.join(extra)}")
    wanted = [*scenario.get("names", []), *(fix["says"] for fix in scenario.get("fixes", []))]
    if missing := [name for name in map(fill, wanted) if name not in said]:
        raise Mismatch(f"did not say {', '.join(missing)}")


def judge_fixed_preview(scenario, step, fill, done, violations):
    """The pack must not block a step of a fix, and after the last step the finding must be gone."""
    expect_blocks(done, violations, [])
    policy = scenario.get("blocks") or scenario.get("warns")
    if "still_says" in step:
        judge_words({"warns": policy, "names": step["still_says"]}, fill, violations)
    elif "then" not in step and not step.get("overrides") and policy in policies(violations, blocking=False):
        raise Mismatch(f"still warned of {policy}")


def judge_lists(expected: dict[str, list[str]], summary: str) -> None:
    """Under each heading, such as "Will be lost", `destroy-check` must have a row for exactly these resources."""
    for heading, names in expected.items():
        rows = re.search(rf"^{heading}.*\n((?: .*\n)*)", summary, re.MULTILINE)
        listed = re.findall(r'^  \S.*?"(.+?)"', rows[1], re.MULTILINE) if rows else []
        if sorted(listed) != sorted(names):
            raise Mismatch(f"'{heading}' lists {listed or 'nothing'}, expected {names or 'nothing'}")


def judge_outcome(expected, outcome, update):
    if outcome != expected:
        errors = [line.strip() for line in update.stdout.splitlines() if line.lstrip().startswith("error:")]
        raise Mismatch("\n     ".join([f"the scenario says '{expected}', but the update {outcome}", *errors]))


def judge_exposure(moments: list[str], *, expected: bool) -> None:
    if bool(moments) != expected:
        raise Mismatch(f"the interface was without rules after {moments or 'no call'}")


def judge_entries(step, state):
    for path, expected in step.get("entries", {}).items():
        name, field = path.split(".")
        if (found := len(state[name]["inputs"][field])) != expected:
            raise Mismatch(f"the state has {found} entries in {path}, expected {expected}")
