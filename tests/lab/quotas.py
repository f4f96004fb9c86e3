"""The quotas and size limits that AWS enforces, and the calls that report them. Importing this installs them.

The defaults and the ways of counting are from these pages. The errors are worded as AWS's users report them.

https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_iam-quotas.html
https://docs.aws.amazon.com/vpc/latest/userguide/amazon-vpc-limits.html
"""

import json
from collections.abc import Callable

from moto.core.responses import ActionResult, BaseResponse
from moto.ec2.exceptions import EC2ClientError, RulesPerSecurityGroupLimitExceededError
from moto.ec2.models import EC2Backend
from moto.ec2.models.security_groups import SecurityGroupBackend, SecurityGroupRule
from moto.ec2.responses import EC2Response, elastic_ip_addresses
from moto.iam.exceptions import LimitExceededException
from moto.iam.models import AccountSummary, Group, IAMBackend, ManagedPolicy, Role, User, iam_backends
from moto.servicequotas.exceptions import NoSuchResource
from moto.servicequotas.models import servicequotas_backends
from moto.servicequotas.responses import ServiceQuotasResponse
from refusals import before

VPCS = ("vpc", "L-F678F1CE")
RULES_PER_GROUP = ("vpc", "L-0EA8095F")
GROUPS_PER_INTERFACE = ("vpc", "L-2AFB9258")
ADDRESSES = ("ec2", "L-0263D0A3")
REGIONAL_DEFAULTS = {VPCS: 5, RULES_PER_GROUP: 60, GROUPS_PER_INTERFACE: 5, ADDRESSES: 5}
# IAM's quotas are fields of moto's account summary, so that GetAccountSummary reports what is enforced.
SUMMARY_FIELDS = {
    ("iam", "L-0DA4ABF3"): "_attached_policies_per_role_quota",
    ("iam", "L-4019AD8B"): "_attached_policies_per_user_quota",
    ("iam", "L-C07B4B0D"): "_assume_role_policy_size_quota",
}


def regional_quotas(request: BaseResponse) -> dict[tuple[str, str], int]:
    """The values are kept on a backend of moto, so that a reset forgets an increase."""
    backend = servicequotas_backends[request.current_account][request.region]
    return vars(backend).setdefault("lab_quotas", dict(REGIONAL_DEFAULTS))


def get_service_quota(request: ServiceQuotasResponse) -> str:
    """https://docs.aws.amazon.com/servicequotas/2019-06-24/apireference/API_GetServiceQuota.html"""
    service, code = request._get_param("ServiceCode"), request._get_param("QuotaCode")
    if (service, code) not in REGIONAL_DEFAULTS:
        raise NoSuchResource
    value = regional_quotas(request)[service, code]
    return json.dumps({"Quota": {"ServiceCode": service, "QuotaCode": code, "Value": float(value), "Adjustable": True}})


def request_service_quota_increase(request: ServiceQuotasResponse) -> str:
    """Grant any increase at once. AWS takes minutes or days, and may refuse."""
    quota = request._get_param("ServiceCode"), request._get_param("QuotaCode")
    value = int(request._get_param("DesiredValue"))
    if quota in SUMMARY_FIELDS:
        setattr(iam_backends[request.current_account][request.partition].account_summary, SUMMARY_FIELDS[quota], value)
    elif quota in REGIONAL_DEFAULTS:
        regional_quotas(request)[quota] = value
    else:
        raise NoSuchResource
    return json.dumps({"RequestedQuota": {"Status": "APPROVED", "DesiredValue": value}})


ServiceQuotasResponse.get_service_quota = get_service_quota
ServiceQuotasResponse.request_service_quota_increase = request_service_quota_increase


def start_summary(summary: AccountSummary, iam: IAMBackend, start=AccountSummary.__init__) -> None:
    """moto has the default of 10 policies for a role, which AWS has since doubled.

    https://aws.amazon.com/about-aws/whats-new/2026/08/aws-iam-quota-increase/
    """
    start(summary, iam)
    summary._attached_policies_per_role_quota = 20


AccountSummary.__init__ = start_summary


def iam_quota(account: str, name: str) -> int:
    return iam_backends[account]["aws"].account_summary.summary_map[f"{name}Quota"]


def size(document: str) -> int:
    """IAM does not count white space. It does not say whether that holds inside strings, so none is counted here."""
    return len("".join(document.split()))


@before(IAMBackend, "create_policy")
def refuse_large_policy(iam: IAMBackend, _description: str, _path: str, policy_document: str, *_, **__) -> None:
    if size(policy_document) > (quota := iam_quota(iam.account_id, "PolicySize")):
        raise LimitExceededException(f"Cannot exceed quota for PolicySize: {quota}")


@before(IAMBackend, "create_policy_version")
def refuse_large_version(iam: IAMBackend, _arn: str, policy_document: str, *_, **__) -> None:
    refuse_large_policy(iam, "", "", policy_document)


@before(IAMBackend, "create_role")
@before(IAMBackend, "update_assume_role_policy")
def refuse_large_trust_policy(iam: IAMBackend, role_name: str, assume_role_policy_document: str, *_, **__) -> None:
    if size(assume_role_policy_document or "") > (quota := iam_quota(iam.account_id, "AssumeRolePolicySize")):
        raise LimitExceededException(f"Cannot exceed quota for ACLSizePerRole: {quota}")


@before(Role, "put_policy")
@before(User, "put_policy")
@before(Group, "put_policy")
def refuse_large_inline_policies(owner: Role | User | Group, policy_name: str, policy_json: str) -> None:
    kind = type(owner).__name__
    quota = iam_quota(owner.account_id, f"{kind}PolicySize")
    if sum(map(size, (owner.policies | {policy_name: policy_json}).values())) > quota:
        raise LimitExceededException(f"Maximum policy size of {quota} bytes exceeded for {kind.lower()} {owner.name}")


@before(ManagedPolicy, "attach_to")
def refuse_one_policy_too_many(policy: ManagedPolicy, owner: Role | User | Group) -> None:
    kind = type(owner).__name__
    quota = iam_quota(owner.account_id, f"AttachedPoliciesPer{kind}")
    if len({*owner.managed_policies, policy.arn}) > quota:
        raise LimitExceededException(f"Cannot exceed quota for PoliciesPer{kind}: {quota}")


def weight(ec2: EC2Backend, rule: SecurityGroupRule, family: str) -> int:
    """How many rules of one address family a rule counts as. moto has no weights for AWS's own lists, so each is 1.

    https://docs.aws.amazon.com/vpc/latest/userguide/security-group-rules.html#security-group-size
    """
    if prefixes := ec2.managed_prefix_lists.get(rule.prefix_list_id):
        return int(prefixes.max_entries or 1) if prefixes.address_family == family else 0
    return int(bool(rule.source_group or (rule.cidr_ipv4 if family == "IPv4" else rule.cidr_ipv6)))


def within_rule_quota(authorize: Callable[[EC2Response], ActionResult], direction: str) -> Callable:
    """Make a call that adds rules add none, if either address family would then have too many."""

    def checked(request: EC2Response) -> ActionResult:
        ec2 = request.ec2_backend
        group = ec2.get_security_group_by_name_or_id(request._get_param("GroupName") or request._get_param("GroupId"))
        rules = getattr(group, direction, [])
        count, result = len(rules), authorize(request)
        used = max(sum(weight(ec2, rule, family) for rule in rules) for family in ("IPv4", "IPv6"))
        if used > regional_quotas(request)[RULES_PER_GROUP]:
            del rules[count:]
            raise RulesPerSecurityGroupLimitExceededError
        return result

    return checked


# moto's own check adds IPv4 and IPv6 together, and cannot be raised.
SecurityGroupBackend._verify_group_will_respect_rule_count_limit = lambda *_, **__: None
for way in ("ingress", "egress"):
    call = f"authorize_security_group_{way}"
    setattr(EC2Response, call, within_rule_quota(getattr(EC2Response, call), f"{way}_rules"))


@before(EC2Response, "create_network_interface")
@before(EC2Response, "modify_network_interface_attribute")
def refuse_one_group_too_many(request: EC2Response) -> None:
    if len(set(request._get_param("Groups", []))) > regional_quotas(request)[GROUPS_PER_INTERFACE]:
        raise EC2ClientError(
            "SecurityGroupsPerInterfaceLimitExceeded",
            "The maximum number of security groups per interface has been reached.",
        )


@before(EC2Response, "run_instances")
def refuse_one_group_too_many_for_instance(request: EC2Response) -> None:
    """https://docs.aws.amazon.com/AWSEC2/latest/APIReference/errors-overview.html"""
    if len(set(request._get_param("SecurityGroupIds", []))) > regional_quotas(request)[GROUPS_PER_INTERFACE]:
        raise EC2ClientError(
            "SecurityGroupsPerInstanceLimitExceeded",
            "The maximum number of security groups per instance has been reached.",
        )


@before(EC2Response, "create_vpc")
def refuse_one_vpc_too_many(request: EC2Response) -> None:
    if len(request.ec2_backend.vpcs) >= regional_quotas(request)[VPCS]:
        raise EC2ClientError("VpcLimitExceeded", "The maximum number of VPCs has been reached.")


@before(EC2Response, "allocate_address")
def refuse_one_address_too_many(request: EC2Response) -> None:
    if len(request.ec2_backend.addresses) >= regional_quotas(request)[ADDRESSES]:
        raise EC2ClientError("AddressLimitExceeded", "The maximum number of addresses has been reached.")


# Only addresses from Amazon's pool count toward the quota, and moto does not say which pool an address is from.
elastic_ip_addresses.DESCRIBE_ADDRESS_RESPONSE = elastic_ip_addresses.DESCRIBE_ADDRESS_RESPONSE.replace(
    "</domain>",
    "</domain><publicIpv4Pool>amazon</publicIpv4Pool>"
    "<networkBorderGroup>{{ address.ec2_backend.region_name }}</networkBorderGroup>",
)
