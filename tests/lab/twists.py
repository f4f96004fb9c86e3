"""Adds one complication to some of the made-up scenarios."""

import random


def rule_by_hand(group: str, port: int, source: dict) -> dict:
    permission = {"IpProtocol": "tcp", "FromPort": port, "ToPort": port} | source
    arguments = {"GroupId": f"<<{group}.id>>", "IpPermissions": [permission]}
    return {"call": "ec2.authorize_security_group_ingress", "with": arguments}


def naming(group: str) -> dict:
    return {"UserIdGroupPairs": [{"GroupId": f"<<{group}.id>>"}]}


def twist(rng: random.Random, before: dict, after: dict, outside: list[dict], args: list[str]) -> None:
    groups = [name for name in before if name[0] == "g"]
    name = rng.choice(groups)
    other = rng.choice([group for group in groups if group != name] or ["spare"])
    match rng.choice([None] * 9 + ["cluster"] * 3 + ["ring", "ring", "rule", "copy", "exclude", "bystander", "subnet"]):
        case "cluster" if "${cluster." in str(before):
            before["cluster"] = {"properties": {"name": "old"}}
            after["cluster"] = {"properties": {"name": "new"}}
        case "ring":
            outside += [rule_by_hand(name, 7000, naming(other)), rule_by_hand(other, 7000, naming(name))]
        case "rule":
            outside.append(rule_by_hand(other, 7000, naming(name)))
        case "copy" if name in after:
            outside.append(rule_by_hand(name, 22, {"IpRanges": [{"CidrIp": "10.2.0.0/16"}]}))
            port = rng.choice([22, 22, 23])
            entry = {"protocol": "tcp", "fromPort": port, "toPort": port, "cidrBlocks": ["10.2.0.0/16"]}
            after[name]["properties"]["ingress"] = [entry]
        case "exclude" if not args:
            args += ["--exclude", rng.choice(["<<subnetA.urn>>", "<<spare.urn>>"]), "--exclude-dependents"]
        case "bystander":
            before["note"] = {"type": "aws:ssm:Parameter", "properties": {"type": "String", "value": f"${{{name}.id}}"}}
            if name in after:
                after["note"] = before["note"]
        case "subnet":
            outside.append({"call": "ec2.create_network_interface", "with": {"SubnetId": "<<subnetC.id>>"}})
