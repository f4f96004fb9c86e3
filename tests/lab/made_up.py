"""Makes up a stack and a change to it from a seed."""

import copy
import random

import yaml
from twists import twist


def urn(name, resource):
    _, module, kind = resource["type"].split(":")
    return f"urn:pulumi:dev::lab::aws:{module}/{kind[0].lower()}{kind[1:]}:{kind}::{name}"


def group(rng, name):
    properties, options = {"vpcId": "${vpc.id}", "description": "one"}, {}
    properties |= rng.choice([{}, {}, {"name": name}, {"name": name}, {"namePrefix": name + "-"}])
    if rng.random() < 0.1:
        properties["revokeRulesOnDelete"] = True
    options |= rng.choice(
        [{}] * 7 + [{"deleteBeforeReplace": True}, {"deleteBeforeReplace": False}, {"retainOnDelete": True}]
    )
    return {"type": "aws:ec2:SecurityGroup", "properties": properties, "options": options}


def holder(rng, number, held, other):
    ref, port = f"${{{held}.id}}", 1000 + number
    subnet = rng.choice(["${subnetA.id}", "${subnetC.id}"])
    inline = {"protocol": "tcp", "fromPort": port, "toPort": port, "securityGroups": [ref]}
    kind, properties = rng.choice(
        [
            ("ec2:NetworkInterface", {"subnetId": subnet, "securityGroups": [ref]}),
            ("ec2:NetworkInterface", {"subnetId": subnet, "securityGroups": [ref, f"${{{other}.id}}"]}),
            (
                "ecs:Service",
                {
                    "cluster": "${cluster.arn}",
                    "taskDefinition": "${task.arn}",
                    "desiredCount": rng.choice([0, 1, 2]),
                    "launchType": "FARGATE",
                    "networkConfiguration": {"subnets": [subnet], "securityGroups": [ref]},
                },
            ),
            ("ec2:SecurityGroup", {"vpcId": "${vpc.id}", rng.choice(["ingress", "egress"]): [inline]}),
            (
                "ec2:SecurityGroupRule",
                {
                    "type": "ingress",
                    "securityGroupId": f"${{{other}.id}}",
                    "sourceSecurityGroupId": ref,
                    "protocol": "tcp",
                    "fromPort": port,
                    "toPort": port,
                },
            ),
            (
                "vpc:SecurityGroupIngressRule",
                {
                    "securityGroupId": f"${{{other}.id}}",
                    "referencedSecurityGroupId": ref,
                    "ipProtocol": "tcp",
                    "fromPort": port,
                    "toPort": port,
                },
            ),
            (
                "vpc:SecurityGroupIngressRule",
                {
                    "securityGroupId": ref,
                    "cidrIpv4": "10.9.0.0/16",
                    "ipProtocol": "tcp",
                    "fromPort": port,
                    "toPort": port,
                },
            ),
            ("ec2:LaunchTemplate", {"vpcSecurityGroupIds": [ref]}),
        ]
    )
    options = rng.choice([{}] * 8 + [{"retainOnDelete": True}, {"deleteBeforeReplace": True}])
    return {"type": "aws:" + kind, "properties": properties, "options": dict(options)}


def swapped(value, old, new):
    return yaml.safe_load(yaml.safe_dump(value, width=10**6).replace(old, new))


def users(program, name):
    return [other for other, resource in program.items() if f"${{{name}." in str(resource)]


def mutate(rng, program, deployed, args):
    groups = [name for name in program if name[0] == "g"]
    holders = [name for name in program if name[0] == "h"]
    name = rng.choice(groups)
    properties, options = program[name]["properties"], program[name]["options"]
    match rng.choice(
        ["describe"] * 5
        + [
            "name",
            "name",
            "remove",
            "remove",
            "rename",
            "option",
            "move",
            "paste",
            "drop",
            "rename holder",
            "ignore",
            "add",
            "flag",
            "flag",
            "subnet",
        ]
    ):
        case "describe":
            properties["description"] = "two"
        case "name":
            properties.pop("name", None), properties.pop("namePrefix", None)
            properties |= rng.choice([{}, {"name": name + "-new"}, {"name": rng.choice(groups)}, {"namePrefix": "p-"}])
        case "remove" if len(groups) > 1:
            for user in users(program, name):
                how = rng.choice(["drop", "drop", "move", "move", "paste"])
                if how == "drop" or how == "paste" and name not in deployed:
                    del program[user]
                else:
                    program[user] = swapped(
                        program[user], f"${{{name}.id}}", f"<<{name}.id>>" if how == "paste" else "${spare.id}"
                    )
            del program[name]
        case "rename" if name in deployed:
            if rng.random() < 0.4:
                options["aliases"] = [urn(name, program[name])]
            program[name + "x"] = program.pop(name)
            for user in users(program, name):
                program[user] = swapped(program[user], f"${{{name}.", f"${{{name}x.")
        case "option":
            options |= rng.choice(
                [
                    {"deleteBeforeReplace": True},
                    {"deleteBeforeReplace": False},
                    {"retainOnDelete": True},
                    {"ignoreChanges": ["description"]},
                    {"replaceOnChanges": ["tags"]},
                ]
            )
            properties["tags"] = {"changed": "yes"}
        case "move" | "paste" as how if users(program, name) and name in deployed:
            user = rng.choice(users(program, name))
            program[user] = swapped(
                program[user], f"${{{name}.id}}", f"<<{name}.id>>" if how == "paste" else "${spare.id}"
            )
        case "drop" if holders:
            del program[rng.choice(holders)]
        case "rename holder" if holders:
            user = rng.choice(holders)
            program[user + "x"] = program.pop(user)
        case "ignore" if holders:
            user = program[rng.choice(holders)]
            user["options"]["ignoreChanges"] = [
                key for key in user["properties"] if "${g" in str(user["properties"][key])
            ]
        case "add":
            number = rng.randrange(50, 99)
            program[f"h{number}"] = holder(rng, number, name, "spare")
        case "flag" if not args and name in deployed:
            own = urn(name, program[name])
            user = rng.choice(holders or [name])
            args += rng.choice(
                [
                    ["--refresh"],
                    ["--replace", own],
                    ["--target", own],
                    ["--target", own, "--target-dependents"],
                    ["--exclude", urn(user, program[user])],
                ]
            )
        case "subnet":
            subnet = program["subnetC"]
            subnet["properties"] |= rng.choice(
                [{"cidrBlock": "10.0.4.0/24"}, {"cidrBlock": "10.0.3.0/25"}, {"availabilityZone": "us-east-1b"}]
            )
            subnet["options"] = subnet.get("options", {}) | rng.choice([{}, {}, {"deleteBeforeReplace": True}])


def patch(old, new):
    if not isinstance(old, dict) or not isinstance(new, dict):
        return new
    return {key: None for key in old if key not in new} | {
        key: patch(old.get(key), new[key]) for key in new if old.get(key) != new[key]
    }


def scenario(seed):
    rng = random.Random(seed)
    names = [f"g{i}" for i in range(rng.choice([1, 2, 2]))]
    before = {name: group(rng, name) for name in names}
    before["spare"] = {"type": "aws:ec2:SecurityGroup", "properties": {"vpcId": "${vpc.id}"}}
    before["subnetC"] = {
        "type": "aws:ec2:Subnet",
        "properties": {"vpcId": "${vpc.id}", "cidrBlock": "10.0.3.0/24", "availabilityZone": "us-east-1a"},
    }
    for number in range(rng.choice([1, 2, 2, 3, 4])):
        held = rng.choice(names)
        before[f"h{number}"] = holder(
            rng, number, held, rng.choice([name for name in [*names, "spare"] if name != held])
        )
    outside = []
    if rng.random() < 0.15:
        outside.append(
            {
                "call": "ec2.create_network_interface",
                "with": {"SubnetId": "<<subnetA.id>>", "Groups": [f"<<{rng.choice(names)}.id>>"]},
            }
        )
    # The provider revokes other groups' rules only after a minute of AWS's own refusal.
    patient = "revokeRulesOnDelete" in str(before)
    after, args = copy.deepcopy(before), []
    while after == before and not args:
        for _ in range(rng.choice([1, 2, 3, 3, 4])):
            mutate(rng, after, before, args)
    # Twists have their own random generator, so that adding one does not change the rest of a seed's scenario.
    twist(random.Random(f"twist {seed}"), before, after, outside, args)
    uses = ["network"] + ["cluster"] * ("${cluster." in str([before, after]))
    return {
        "uses": uses,
        "before": before,
        "outside": outside,
        "change": patch(before, after),
        "args": args,
        "patient": patient,
    }
