"""Makes up a stack from the quick rows of unique_keys.yaml, and a refactoring of it, from a seed."""

import copy
import random

import yaml
from made_up import patch, swapped, urn, users
from play import PARTS
from services import HERE

ROWS = yaml.safe_load((HERE / "unique_keys.yaml").read_text())["rows"]
# The provider does not wait after it creates or deletes these types, and a refresh notices when one is gone.
QUICK = [
    *["iam:Role", "iam:Policy", "iam:InstanceProfile", "iam:User", "iam:RolePolicy", "iam:RolePolicyAttachment"],
    *["s3:Bucket", "s3:BucketPolicy", "s3:BucketPublicAccessBlock", "s3:BucketObjectv2", "ssm:Parameter"],
    *["cloudwatch:LogGroup", "cloudwatch:LogStream", "cloudwatch:EventRule", "cloudwatch:EventTarget"],
    *["ecr:Repository", "ecr:LifecyclePolicy", "sns:Topic", "sns:TopicSubscription", "secretsmanager:Secret"],
]
NAMES = ["name", "bucket", "key", "targetId"]
OPTIONS = [{}] * 8 + [{"retainOnDelete": True}, {"deleteBeforeReplace": True}, {"deleteBeforeReplace": False}]


def own_name(resource: dict) -> str | None:
    return next((key for key in NAMES if "${" not in resource["properties"].get(key, "${")), None)


def rename(program: dict, name: str) -> None:
    program[name + "x"] = program.pop(name)
    for user in users(program, name):
        program[user] = swapped(program[user], f"${{{name}.", f"${{{name}x.")


def mutate(rng: random.Random, program: dict, deployed: dict, args: list[str]) -> None:
    name = rng.choice([name for name in deployed if name != "app"])
    if name not in program:
        return
    resource, own = program[name], urn(name, deployed[name])
    alias = rng.choice([{}, {}, {"aliases": [own]}])
    match rng.choice(["rename"] * 4 + ["move"] * 3 + ["copy", "drop", "respell", "replace", "refresh"]):
        case "rename":
            resource["options"] |= alias
            rename(program, name)
        case "move":
            resource["options"] |= alias | {"parent": "${app}"}
        case "copy":
            program[name + "c"] = copy.deepcopy(resource) | {"options": {}}
        case "drop" if not users(program, name):
            del program[name]
        case "respell" if own_name(resource):
            resource["properties"][own_name(resource)] += "2"
        case "replace" if not args:
            args += ["--replace", own]
        case "refresh" if not args:
            args += ["--refresh"]


def scenario(seed: int) -> dict:
    rng = random.Random(seed)
    before = {"app": {"type": "aws:cloudwatch:LogGroup"}}
    for number, token in enumerate(rng.sample(QUICK, rng.choice([1, 2, 3]))):
        row = copy.deepcopy(ROWS[token])
        for part in row.get("uses", []):
            before |= copy.deepcopy(PARTS[part])
        resource = {"type": "aws:" + token, "properties": row["properties"]}
        if "name" in resource["properties"] and rng.random() < 0.2:
            del resource["properties"]["name"]
        before |= row.get("with", {}) | {f"r{number}": resource}
    for resource in before.values():
        resource |= {"properties": resource.get("properties", {}), "options": dict(rng.choice(OPTIONS))}
    after, args = copy.deepcopy(before), []
    while after == before and not args:
        for _ in range(rng.choice([1, 1, 2, 3])):
            mutate(rng, after, before, args)
    return {"before": before, "change": patch(before, after), "args": args, "can_lose": True}
