"""The ElastiCache calls that moto lacks, with the refusals that AWS documents. Importing this installs them."""

import inspect

from moto.core.responses import ActionResult, EmptyResult
from moto.elasticache.models import CacheCluster, ElastiCacheBackend
from moto.elasticache.responses import ElastiCacheResponse
from refusals import refusal
from teardown import service_error


def call(handler):
    setattr(ElastiCacheResponse, handler.__name__, handler)


def parameter_groups(api):
    return vars(api.elasticache_backend).setdefault("lab_parameter_groups", {})


def named_groups(api):
    name, groups = api._get_param("CacheParameterGroupName"), parameter_groups(api)
    if name and name not in groups:
        raise service_error("CacheParameterGroupNotFound", f"{name} was not found.")
    return [groups[name]] if name else list(groups.values())


def is_used(api, setting, name):
    return any(getattr(cache, setting) == name for cache in api.elasticache_backend.cache_clusters.values())


@call
def create_cache_parameter_group(api):
    keys = ["CacheParameterGroupName", "CacheParameterGroupFamily", "Description"]
    group = {key: api._get_param(key) for key in keys}
    name = group["CacheParameterGroupName"]
    if name in parameter_groups(api):
        raise service_error("CacheParameterGroupAlreadyExists", f"{name} already exists.")
    group["ARN"] = f"arn:aws:elasticache:{api.region}:{api.current_account}:parametergroup:{name}"
    parameter_groups(api)[name] = group
    return ActionResult({"CacheParameterGroup": group})


@call
def describe_cache_parameter_groups(api):
    return ActionResult({"CacheParameterGroups": named_groups(api)})


@call
def describe_cache_parameters(api):
    named_groups(api)
    return ActionResult({"Parameters": []})


@call
def delete_cache_parameter_group(api):
    name = named_groups(api)[0]["CacheParameterGroupName"]
    if is_used(api, "cache_parameter_group_name", name):
        raise service_error(refusal("InvalidCacheParameterGroupState"), f"{name} still has members.")
    del parameter_groups(api)[name]
    return EmptyResult()


@call
def delete_cache_subnet_group(api):
    name = api._get_param("CacheSubnetGroupName")
    api.elasticache_backend.describe_cache_subnet_groups(name)
    if is_used(api, "cache_subnet_group_name", name):
        raise service_error("CacheSubnetGroupInUse", f"{name} is in use by a cache cluster.")
    del api.elasticache_backend.cache_subnet_groups[name]
    return EmptyResult()


@call
def modify_cache_cluster(api):
    (cache,) = api.elasticache_backend.describe_cache_clusters(api._get_param("CacheClusterId"))
    cache.cache_parameter_group_name = api._get_param("CacheParameterGroupName") or cache.cache_parameter_group_name
    return ActionResult({"CacheCluster": cache})


@call
def delete_cache_cluster(api):
    """moto leaves a cluster deleting for ever."""
    cache = api.elasticache_backend.delete_cache_cluster(api._get_param("CacheClusterId"))
    del api.elasticache_backend.cache_clusters[cache.cache_cluster_id]
    return ActionResult({"CacheCluster": cache})


@call
def delete_replication_group(api: ElastiCacheResponse) -> ActionResult:
    """moto leaves a replication group deleting for ever, too."""
    backend = api.elasticache_backend
    group = backend.delete_replication_group(api._get_param("ReplicationGroupId"), retain_primary_cluster=False)
    del backend.replication_groups[group.replication_group_id]
    return ActionResult({"ReplicationGroup": group})


create_group_alone = ElastiCacheResponse.create_replication_group


@call
def create_replication_group(api: ElastiCacheResponse) -> ActionResult:
    """moto names the member clusters of a group but does not create them, and the provider reads the first."""
    result, backend = create_group_alone(api), api.elasticache_backend
    group = backend.replication_groups[api._get_param("ReplicationGroupId")]
    unset = dict.fromkeys(inspect.signature(backend.create_cache_cluster).parameters)
    shared = {"engine": group.engine, "engine_version": group.engine_version, "cache_node_type": group.cache_node_type}
    for member in group.member_clusters:
        backend.create_cache_cluster(**unset | shared | {"cache_cluster_id": member})
    return result


ElastiCacheBackend.list_tags_for_resource = lambda backend, arn: backend.tagging_service.list_tags_for_resource(arn)
CacheCluster.cache_parameter_group = property(
    lambda cache: {"CacheParameterGroupName": cache.cache_parameter_group_name, "ParameterApplyStatus": "in-sync"}
)
