"""Makes up a stack of things that have contents, protection or attachments, and a change to it, from a seed."""

import copy
import random

from made_up import patch, swapped, urn, users

TRUST = '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"AWS":"*"}}]}'
READ = '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
QUEUE = "arn:aws:sqs:us-east-1:123456789012:reports"
KEY = {"hashKey": "id", "billingMode": "PAY_PER_REQUEST", "attributes": [{"name": "id", "type": "S"}]}

# Each has its type, inputs, the input with its name, a replacing edit, and the switch that decides its delete.
TARGETS = {
    "policy": ("iam:Policy", {"policy": READ}, "name", {"description": "two"}, None),
    "role": ("iam:Role", {"assumeRolePolicy": TRUST}, "name", {"path": "/app/"}, "forceDetachPolicies"),
    "user": ("iam:User", {}, "name", {"path": "/app/"}, "forceDestroy"),
    "files": ("s3:Bucket", {}, "bucket", {"bucket": "shop-moved"}, "forceDestroy"),
    "rule": ("cloudwatch:EventRule", {"scheduleExpression": "rate(1 day)"}, "name", {"name": "moved"}, "forceDestroy"),
    "orders": ("dynamodb:Table", KEY, "name", {"name": "moved"}, "deletionProtectionEnabled"),
}
HOLDERS = [
    ("iam:RolePolicyAttachment", {"role": "${role.name}", "policyArn": "${policy.arn}"}),
    ("iam:RolePolicyAttachmentsExclusive", {"roleName": "${role.name}", "policyArns": ["${policy.arn}"]}),
    ("iam:Role", {"assumeRolePolicy": TRUST, "managedPolicyArns": ["${policy.arn}"]}),
    ("iam:RolePolicy", {"role": "${role.name}", "policy": READ}),
    ("iam:UserPolicyAttachment", {"user": "${user.name}", "policyArn": "${policy.arn}"}),
    ("iam:AccessKey", {"user": "${user.name}"}),
    ("s3:BucketObjectv2", {"bucket": "${files.bucket}", "key": "index.html", "content": "hello"}),
    ("cloudwatch:EventTarget", {"rule": "${rule.name}", "arn": QUEUE, "targetId": "own"}),
]
OUTSIDERS = [
    ("iam.attach_role_policy", {"RoleName": "<<role.name>>", "PolicyArn": "<<policy.arn>>"}),
    ("iam.put_role_policy", {"RoleName": "<<role.name>>", "PolicyName": "audit", "PolicyDocument": READ}),
    ("iam.create_access_key", {"UserName": "<<user.name>>"}),
    ("s3.put_object", {"Bucket": "<<files.bucket>>", "Key": "upload.txt", "Body": "hello"}),
    ("events.put_targets", {"Rule": "<<rule.name>>", "Targets": [{"Id": "theirs", "Arn": QUEUE}]}),
    ("dynamodb.update_table", {"TableName": "<<orders.name>>", "DeletionProtectionEnabled": True}),
]
OPTIONS = [{}] * 8 + [{"retainOnDelete": True}, {"deleteBeforeReplace": True}]


def declare(rng: random.Random, kind: str, properties: dict) -> dict:
    return {"type": "aws:" + kind, "properties": copy.deepcopy(properties), "options": dict(rng.choice(OPTIONS))}


def target(rng: random.Random, name: str) -> dict:
    kind, properties, name_input, _, switch = TARGETS[name]
    named = {name_input: "shop-" + name} if rng.random() < 0.4 else {}
    return declare(rng, kind, properties | named | ({switch: True} if switch and rng.random() < 0.3 else {}))


def needs_only(thing: tuple[str, dict], names: list[str]) -> bool:
    return not any(f"{mark}{name}." in str(thing) for name in TARGETS.keys() - names for mark in ("${", "<<"))


def paste(program: dict, user: str, name: str) -> None:
    for output in ("name", "arn", "bucket"):
        program[user] = swapped(program[user], f"${{{name}.{output}}}", f"<<{name}.{output}>>")


def mutate(rng: random.Random, program: dict, deployed: dict, args: list[str]) -> None:
    name = rng.choice([name for name in deployed if name in TARGETS])
    holders = [name for name in program if name[0] == "h"]
    if name not in program:
        return
    resource, (_, _, _, replacing, switch) = program[name], TARGETS[name]
    match rng.choice(
        ["replace"] * 4 + ["remove"] * 4 + ["switch", "rename", "drop", "paste", "ignore", "flag", "flag"]
    ):
        case "replace":
            resource["properties"] |= replacing
        case "remove":
            for user in users(program, name):
                if rng.random() < 0.8:
                    del program[user]
                else:
                    paste(program, user, name)
            del program[name]
        case "switch" if switch:
            resource["properties"][switch] = not resource["properties"].get(switch)
        case "rename":
            resource["options"] |= rng.choice([{}, {"aliases": [urn(name, resource)]}])
            program[name + "x"] = program.pop(name)
            for user in users(program, name):
                program[user] = swapped(program[user], f"${{{name}.", f"${{{name}x.")
        case "drop" if holders:
            del program[rng.choice(holders)]
        case "paste" if users(program, name):
            paste(program, rng.choice(users(program, name)), name)
        case "ignore" if holders:
            user = program[rng.choice(holders)]
            user["options"]["ignoreChanges"] = [key for key, value in user["properties"].items() if "${" in str(value)]
        case "flag" if not args:
            own = urn(name, resource)
            args += rng.choice([["--refresh"]] * 3 + [["--replace", own], ["--target", own, "--target-dependents"]])


def scenario(seed: int) -> dict:
    rng = random.Random(seed)
    names = rng.choice([["policy", "role"]] * 3 + [["policy", "user"], ["files"], ["files"], ["rule"], ["orders"]])
    before = {name: target(rng, name) for name in names}
    holders = [holder for holder in HOLDERS if needs_only(holder, names) and rng.random() < 0.5]
    before |= {f"h{number}": declare(rng, *holder) for number, holder in enumerate(holders)}
    outside = [{"call": o[0], "with": o[1]} for o in OUTSIDERS if needs_only(o, names) and rng.random() < 0.3]
    after, args = copy.deepcopy(before), []
    while after == before:
        for _ in range(rng.choice([1, 2, 2, 3])):
            mutate(rng, after, before, args)
    return {"before": before, "outside": outside, "change": patch(before, after), "args": args}
