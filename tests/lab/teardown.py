"""More of AWS's refusals, each from the reference of the call that it guards. Importing this installs them."""

from moto.autoscaling.models import AutoScalingBackend
from moto.batch.models import BatchBackend
from moto.core.exceptions import JsonRESTError, ServiceException
from moto.ec2.exceptions import EC2ClientError
from moto.ec2.models.vpcs import VPCBackend
from moto.ecs.models import EC2ContainerServiceBackend as ECSBackend
from moto.events.models import EventsBackend
from moto.iam.models import IAMBackend
from moto.kms.models import KmsBackend
from moto.rds.exceptions import RDSClientError
from moto.rds.models import RDSBackend
from moto.route53.exceptions import HostedZoneNotEmpty
from moto.route53.models import Route53Backend
from refusals import before, refusal


def service_error(code: str, message: str) -> ServiceException:
    return type("Refusal", (ServiceException,), {"code": code})(message)


@before(IAMBackend, "delete_role")
def refuse_role_with_policies(iam, role_name):
    role = iam.get_role(role_name)
    if role.managed_policies or role.policies:
        raise service_error(refusal("DeleteConflict"), "Cannot delete entity, must remove its policies first.")


@before(IAMBackend, "delete_user")
def refuse_user_with_credentials(iam, user_name):
    user = iam.get_user(user_name)
    credentials = [user.access_keys, user.password, user.mfa_devices, user.signing_certificates, user.ssh_public_keys]
    if any([user.managed_policies, user.policies, *credentials]):
        raise service_error(refusal("DeleteConflict"), "Cannot delete entity, must remove what it has first.")


@before(VPCBackend, "delete_vpc")
def refuse_vpc_with_parts(ec2, vpc_id):
    acls = [acl for acl in ec2.network_acls.values() if acl.vpc_id == vpc_id and str(acl.default).lower() != "true"]
    endpoints = [e for e in ec2.vpc_end_points.values() if e.vpc_id == vpc_id and e.state != "deleted"]
    if acls or endpoints:
        raise EC2ClientError(refusal("DependencyViolation"), f"The vpc '{vpc_id}' has dependencies")


@before(Route53Backend, "delete_hosted_zone")
def refuse_zone_with_delegations(route53, zone_id):
    zone = route53.get_hosted_zone(zone_id)
    if any(record.name.rstrip(".") != zone.name.rstrip(".") for record in zone.rrsets):
        raise HostedZoneNotEmpty()


@before(ECSBackend, "delete_cluster")
def refuse_cluster_with_contents(ecs, cluster):
    name = cluster.rpartition("/")[2]
    if any(service.cluster_name == name and service.status == "ACTIVE" for service in ecs.services.values()):
        raise JsonRESTError(refusal("ClusterContainsServicesException"), "The cluster has active services.")
    if ecs.container_instances.get(name):
        raise JsonRESTError(refusal("ClusterContainsContainerInstancesException"), "The cluster has instances.")


def delete_capacity_provider(ecs, name_or_arn, delete=ECSBackend.delete_capacity_provider):
    """The call is accepted, and `updateStatus` then says that it failed. The provider waits 20 minutes."""
    provider = ecs._get_provider(name_or_arn)
    if not any(c.status == "ACTIVE" and provider.name in (c.capacity_providers or []) for c in ecs.clusters.values()):
        return delete(ecs, name_or_arn)
    if (code := refusal("DELETE_FAILED")).startswith("Lab."):
        raise JsonRESTError(code, "The capacity provider is associated with a cluster.")
    provider.update_status = "DELETE_FAILED"
    provider.update_status_reason = "The capacity provider is associated with a cluster."
    return provider


ECSBackend.delete_capacity_provider = delete_capacity_provider


@before(BatchBackend, "delete_compute_environment")
def refuse_environment_in_a_queue(batch, name):
    environment = batch.get_compute_environment(name)
    if environment and any(environment.arn in str(queue.env_order_json) for queue in batch._job_queues.values()):
        raise JsonRESTError("ClientException", "Cannot delete, found existing JobQueue relationship.")


@before(AutoScalingBackend, "delete_launch_configuration")
def refuse_attached_launch_configuration(scaling, name):
    if any(getattr(fleet.launch_config, "name", None) == name for fleet in scaling.autoscaling_groups.values()):
        raise service_error(refusal("ResourceInUse"), f"Launch configuration {name} is attached to a group.")


@before(EventsBackend, "delete_rule")
def refuse_rule_with_targets(events, name, event_bus_arn):
    bus = events.event_buses.get(events._normalize_event_bus_arn(event_bus_arn))
    if bus and name in bus.rules and bus.rules[name].targets:
        raise JsonRESTError(refusal("ValidationException"), "Rule can't be deleted since it has targets.")


@before(RDSBackend, "delete_option_group")
def refuse_option_group_in_use(rds, name):
    """The RDS User Guide says that instances, manual snapshots and automated snapshots hold an option group."""
    if any(user.option_group_name == name for user in [*rds.databases.values(), *rds.database_snapshots.values()]):
        raise RDSClientError(refusal("InvalidOptionGroupStateFault"), f"The option group {name} is in use.")


def decrypt(kms: KmsBackend, *args: object, decrypt_with_any_key=KmsBackend.decrypt, **kwargs: object):
    """The KMS Developer Guide's table of key states says that a key which is pending deletion decrypts nothing."""
    plaintext, arn = decrypt_with_any_key(kms, *args, **kwargs)
    if kms.describe_key(arn).key_state == "PendingDeletion":
        raise JsonRESTError("KMSInvalidStateException", f"{arn} is pending deletion.")
    return plaintext, arn


KmsBackend.decrypt = decrypt
