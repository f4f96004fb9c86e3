"""What moto lacks for the provider to create and delete some data stores. Importing this installs it."""

import time
import uuid
from collections.abc import Callable

from moto.codecommit.models import CodeCommit
from moto.codecommit.responses import CodeCommitResponse
from moto.core.exceptions import JsonRESTError
from moto.dynamodb.exceptions import ResourceNotFoundException
from moto.dynamodb.models import DynamoDBBackend
from moto.kafka.models import FakeKafkaCluster, KafkaBackend
from moto.kafka.responses import KafkaResponse
from moto.rds.models import DBCluster, DBInstance, RDSBackend
from moto.rds.utils import ClusterEngine
from moto.redshift.models import Cluster as RedshiftCluster
from refusals import before


def after_init(cls: type) -> Callable[[Callable], Callable]:
    """Run the decorated function on each new instance of a moto class."""

    def install(amend: Callable) -> Callable:
        original = cls.__init__

        def init(self: object, *args: object, **kwargs: object) -> None:
            original(self, *args, **kwargs)
            amend(self)

        cls.__init__ = init
        return amend

    return install


@before(DynamoDBBackend, "delete_table")
def name_the_missing_table(dynamodb: DynamoDBBackend, name: str) -> None:
    """AWS's error names the table, and the provider takes only that wording to mean that the table is already gone."""
    if name not in dynamodb.tables:
        raise ResourceNotFoundException(table_name=name)


@after_init(CodeCommit)
def use_numeric_dates(repository: CodeCommit) -> None:
    """The SDK for Go cannot read the dates that moto writes as text."""
    repository.repository_metadata |= {"creationDate": time.time(), "lastModifiedDate": time.time()}


@after_init(FakeKafkaCluster)
def finish_creating(cluster: FakeKafkaCluster) -> None:
    cluster.state = "ACTIVE"


@before(KafkaBackend, "describe_cluster_v2")
def report_missing_cluster(kafka: KafkaBackend, cluster_arn: str) -> None:
    if cluster_arn not in kafka.clusters:
        raise JsonRESTError("NotFoundException", f"{cluster_arn} does not exist.")


def describe_cluster(kafka: KafkaBackend, cluster_arn: str, describe=KafkaBackend.describe_cluster) -> dict:
    """moto fills in settings that a cluster does not have, which the provider would then try to remove."""
    settings = {name: value for name, value in describe(kafka, cluster_arn).items() if value}
    return settings | {"currentBrokerSoftwareInfo": {"kafkaVersion": kafka.clusters[cluster_arn].kafka_version}}


KafkaBackend.describe_cluster = describe_cluster


@before(RDSBackend, "restore_db_cluster_from_snapshot")
def encrypt_with_given_key(_: RDSBackend, __: str, settings: dict) -> None:
    """The API reference of RestoreDBClusterFromSnapshot says that a KmsKeyId encrypts the restored cluster."""
    if settings.get("kms_key_id"):
        settings["storage_encrypted"] = True


@after_init(DBInstance)
def give_own_resource_id(database: DBInstance) -> None:
    """moto gives every database the same resource id, and the provider finds a database by it."""
    database.dbi_resource_id = f"db-{uuid.uuid4().hex[:26].upper()}"


# moto makes a replica by copying its source, resource id and all.
before(DBInstance, "set_as_replica")(give_own_resource_id)


def as_aurora(engine: str) -> str:
    """moto has no defaults for DocumentDB, so it gets those of Aurora."""
    return "aurora-postgresql" if engine == "docdb" else engine


# The provider makes these reads after each create.
CodeCommitResponse.list_tags_for_resource = lambda _: '{"tags": {}}'
KafkaResponse.get_bootstrap_brokers = lambda _: "{}"

# The provider waits for these states, which moto does not report.
RedshiftCluster.cluster_availability_status = "Available"
RedshiftCluster.availability_zone_relocation_status = "disabled"
RedshiftCluster.multi_az = "Disabled"

# DocumentDB has the API of RDS, but moto's RDS does not know its engine.
cluster_engines = [*ClusterEngine.list_cluster_engines(), "docdb"]
ClusterEngine.list_cluster_engines = lambda: cluster_engines
default_version, default_storage = DBCluster.default_engine_version, DBCluster.default_allocated_storage
DBCluster.default_engine_version = staticmethod(lambda engine: default_version(as_aurora(engine)))
DBCluster.default_allocated_storage = staticmethod(
    lambda engine, storage_type: default_storage(as_aurora(engine), storage_type)
)
