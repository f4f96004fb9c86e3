"""The edits of databases and volumes that AWS refuses. Importing this installs the refusals."""

from collections.abc import Mapping

import engine_versions as versions
from moto.ec2.exceptions import EC2ClientError
from moto.ec2.models.elastic_block_store import Volume
from moto.rds.exceptions import InvalidParameterCombination
from moto.rds.models import DBCluster, DBInstance, RDSBackend
from refusals import before


@before(Volume, "modify")
def refuse_smaller_volume(volume: Volume, target_size: int | str | None = None, **_: object) -> None:
    """https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_ModifyVolume.html (Size)"""
    if target_size and int(target_size) < int(volume.size):
        raise EC2ClientError("InvalidParameterValue", "New size cannot be smaller than existing size")


def refuse_storage(database: DBInstance, size: int) -> None:
    """Storage may stay as it is, or grow by a tenth or more.

    https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/USER_PIOPS.ModifyingExisting.html

    The API reference says that a smaller increase is rounded up. The lab follows the user guide, as does the error in
    https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/1312.
    """
    if size != database.allocated_storage and size * 10 < database.allocated_storage * 11:
        raise InvalidParameterCombination(
            f"Invalid storage size for engine name {database.engine} and storage type {database.storage_type}: {size}"
        )


def refuse_version(database: DBInstance | DBCluster, request: Mapping) -> str:
    """Return the version that the request leads to. It must be an upgrade target, and a major one needs the flag.

    https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/USER_UpgradeDBInstance.PostgreSQL.html
    https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_ModifyDBInstance.html (AllowMajorVersionUpgrade)
    https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_ModifyDBCluster.html (AllowMajorVersionUpgrade)
    """
    engine, current, asked = database.engine, database.engine_version, request["engine_version"]
    if f"{current}.".startswith(f"{asked}."):
        return current
    target = versions.in_full(engine, asked)
    if target not in versions.TARGETS[engine][current]:
        raise InvalidParameterCombination(f"Cannot upgrade {engine} from {current} to {asked}")
    if versions.is_major(engine, current, target) and not request.get("allow_major_version_upgrade"):
        raise InvalidParameterCombination(
            "The AllowMajorVersionUpgrade flag must be present when upgrading to a new major version."
        )
    return target


def refuse_parameters(kind: str, current: str | None, new: str | None, groups: Mapping, family: str) -> None:
    """In a major upgrade, a custom parameter group must give way to one of the new family.

    https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_ModifyDBInstance.html (EngineVersion)
    https://docs.aws.amazon.com/AmazonRDS/latest/AuroraUserGuide/USER_UpgradeDBInstance.PostgreSQL.MajorVersion.html
    """
    if not new and current and not current.startswith("default."):
        raise InvalidParameterCombination(
            f"The current DB {kind} parameter group {current} is custom. You must explicitly specify a new "
            f"DB {kind} parameter group, either default or custom, for the engine version upgrade."
        )
    if new and new in groups and (given := groups[new].db_parameter_group_family) != family:
        raise InvalidParameterCombination(
            f"The Parameter Group {new} with DBParameterGroupFamily {given} cannot be used for this instance. "
            f"Please use a Parameter Group with DBParameterGroupFamily {family}"
        )


def upgrade(database: DBInstance | DBCluster, request: dict) -> str | None:
    """Check the request's version and spell it out in full. Return the new family if the upgrade is a major one."""
    if not request.get("engine_version") or not versions.is_listed(database):
        return None
    target = request["engine_version"] = refuse_version(database, request)
    major = versions.is_major(database.engine, database.engine_version, target)
    return versions.family(database.engine, target) if major else None


@before(RDSBackend, "modify_db_instance")
def refuse_instance_edit(rds: RDSBackend, identifier: str, request: dict) -> None:
    database = rds.describe_db_instances(identifier)[0]
    if database.db_cluster_identifier:
        return
    if size := request.get("allocated_storage"):
        refuse_storage(database, size)
    if family := upgrade(database, request):
        versions.add_default_group(rds, family)
        current, new = database.db_parameter_group_name, request.get("db_parameter_group_name")
        refuse_parameters("instance", current, new, rds.db_parameter_groups, family)


@before(RDSBackend, "modify_db_cluster")
def refuse_cluster_edit(rds: RDSBackend, request: dict) -> None:
    cluster = rds.clusters.get(request["db_cluster_identifier"])
    if not cluster or not (family := upgrade(cluster, request)):
        return
    default = versions.add_default_cluster_group(rds, family)
    new = request.get("db_cluster_parameter_group_name")
    refuse_parameters("cluster", cluster.parameter_group, new, rds.db_cluster_parameter_groups, family)
    request["db_cluster_parameter_group_name"] = new or default
