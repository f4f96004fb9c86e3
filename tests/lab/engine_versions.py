"""A few versions of RDS's engines, and the upgrades between them. Importing this makes moto describe them.

A database of any other version can be created, and changed to any version.
"""

from data_stores import after_init
from moto.core.responses import ActionResult
from moto.rds.models import DBCluster, DBClusterParameterGroup, DBInstance, DBParameterGroup, RDSBackend
from moto.rds.responses import RDSResponse

# Each version with its upgrade targets, oldest first. Those of PostgreSQL are from the tables of mid-2023 in
# https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/USER_UpgradeDBInstance.PostgreSQL.html and
# https://docs.aws.amazon.com/AmazonRDS/latest/AuroraUserGuide/USER_UpgradeDBInstance.PostgreSQL.html.
# The guide has no such table for MySQL, and says only that 5.7 upgrades to 8.0.
TARGETS = {
    "postgres": {
        "13.9": ["14.6", "14.7", "14.8"],
        "14.6": ["14.7", "14.8", "15.2", "15.3"],
        "14.7": ["14.8", "15.2", "15.3"],
        "14.8": ["15.3"],
        "15.2": ["15.3"],
        "15.3": [],
    },
    "aurora-postgresql": {
        "13.10": ["14.7", "15.2"],
        "14.6": ["14.7", "15.2"],
        "14.7": ["15.2"],
        "15.2": [],
    },
    "mysql": {
        "5.7.40": ["5.7.41", "8.0.31", "8.0.32"],
        "5.7.41": ["8.0.32"],
        "8.0.31": ["8.0.32"],
        "8.0.32": [],
    },
}


def is_listed(database: DBInstance | DBCluster) -> bool:
    return database.engine_version in TARGETS.get(database.engine, {})


def matching(engine: str, version: str | None) -> list[str]:
    """The listed versions that a whole or partial version stands for."""
    return [listed for listed in TARGETS.get(engine, {}) if not version or f"{listed}.".startswith(f"{version}.")]


def in_full(engine: str, version: str) -> str:
    """AWS takes a major version to mean its default minor version, which here is the latest."""
    return [version, *matching(engine, version)][-1]


def family(engine: str, version: str) -> str:
    return engine + version.rpartition(".")[0]


def is_major(engine: str, current: str, target: str) -> bool:
    return family(engine, current) != family(engine, target)


def add_default_group(rds: RDSBackend, group_family: str) -> None:
    """A request may name the default group of a family that no database has used yet."""
    name = f"default.{group_family}"
    rds.db_parameter_groups.setdefault(name, DBParameterGroup(rds, name, "Default", group_family))


def add_default_cluster_group(rds: RDSBackend, group_family: str) -> str:
    name = f"default.{group_family}"
    rds.db_cluster_parameter_groups.setdefault(name, DBClusterParameterGroup(rds, name, "Default", group_family))
    return name


@after_init(DBInstance)
def choose_instance_version(database: DBInstance) -> None:
    if not database.db_cluster_identifier:
        database.engine_version = in_full(database.engine, database.engine_version)


@after_init(DBCluster)
def choose_cluster_version(cluster: DBCluster) -> None:
    """moto gives every Aurora cluster the same default group, whatever its engine."""
    cluster.engine_version = in_full(cluster.engine, cluster.engine_version)
    if is_listed(cluster) and cluster.parameter_group.startswith("default."):
        group_family = family(cluster.engine, cluster.engine_version)
        cluster.parameter_group = add_default_cluster_group(cluster.backend, group_family)


def describe(engine: str, version: str) -> dict:
    return {
        "Engine": engine,
        "EngineVersion": version,
        "DBParameterGroupFamily": family(engine, version),
        "Status": "available",
        "ValidUpgradeTarget": [
            {"Engine": engine, "EngineVersion": target, "IsMajorVersionUpgrade": is_major(engine, version, target)}
            for target in TARGETS[engine][version]
        ],
    }


def describe_db_engine_versions(response: RDSResponse) -> ActionResult:
    """https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_DescribeDBEngineVersions.html"""
    engines = [response.params["Engine"]] if "Engine" in response.params else TARGETS
    asked = response.params.get("EngineVersion")
    found = [describe(engine, version) for engine in engines for version in matching(engine, asked)]
    return ActionResult({"DBEngineVersions": found})


RDSResponse.describe_db_engine_versions = describe_db_engine_versions
DBParameterGroup.db_parameter_group_family = property(lambda group: group.family)
