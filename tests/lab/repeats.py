"""What AWS documents for a second create under one name, and moto lacks. Importing this installs it."""

from moto.autoscaling.models import AutoScalingBackend
from moto.awslambda import responses
from moto.awslambda.exceptions import LambdaClientError
from moto.awslambda.models import LambdaBackend
from moto.core.exceptions import JsonRESTError
from moto.ecs.models import EC2ContainerServiceBackend as ECSBackend
from moto.elbv2.exceptions import DuplicateListenerError
from moto.elbv2.models import ELBv2Backend, FakeAction
from moto.logs.metric_filters import MetricFilters
from moto.rds.exceptions import RDSClientError
from moto.rds.models import RDSBackend
from moto.stepfunctions.models import StepFunctionBackend
from moto.wafv2 import models as wafv2
from refusals import before, refusal
from teardown import service_error


@before(AutoScalingBackend, "create_launch_configuration")
def refuse_second_launch_configuration(scaling, name, **_):
    if name in scaling.launch_configurations:
        raise service_error("AlreadyExists", f"Launch configuration {name} already exists.")


@before(AutoScalingBackend, "create_auto_scaling_group")
def refuse_second_group(scaling, name, **_):
    if name in scaling.autoscaling_groups:
        raise service_error("AlreadyExists", f"Group {name} already exists.")


@before(ECSBackend, "create_service")
def refuse_second_service(ecs, cluster, name, *_, **__):
    service = ecs.services.get(f"{cluster.rpartition('/')[2]}:{name}")
    if service and service.status == "ACTIVE":
        raise JsonRESTError("InvalidParameterException", "Service names must be unique within a cluster.")


@before(RDSBackend, "create_db_cluster")
def refuse_second_cluster(rds, settings):
    if settings["db_cluster_identifier"] in rds.clusters:
        raise RDSClientError("DBClusterAlreadyExistsFault", "The cluster already exists.")


@before(StepFunctionBackend, "create_state_machine")
def refuse_second_definition(states: StepFunctionBackend, name: str, definition: str, **_: object) -> None:
    """The call is idempotent for one definition, and refuses another under the same name.

    https://docs.aws.amazon.com/step-functions/latest/apireference/API_CreateStateMachine.html
    """
    if any(machine.name == name and machine.definition != definition for machine in states.state_machines):
        raise JsonRESTError("StateMachineAlreadyExists", f"State machine {name} already exists.")


@before(MetricFilters, "add_filter")
def overwrite_filter(filters, name, _pattern, log_group, _transformations):
    """The call updates a filter that exists."""
    filters.delete_filter(name, log_group)


# moto has this refusal under a code of its own.
# https://docs.aws.amazon.com/waf/latest/APIReference/API_CreateWebACL.html
wafv2.WAFV2DuplicateItemException = lambda: JsonRESTError("WAFDuplicateItemException", "The name is taken.")


def conflict(what: str) -> LambdaClientError:
    return LambdaClientError(refusal("ResourceConflictException"), f"The {what} already exists.")


# moto has this refusal, which the provider retries for minutes.
responses.FunctionAlreadyExists = lambda _name: conflict("function")


@before(LambdaBackend, "create_function_url_config")
def refuse_second_url(functions, name, _config):
    if functions.get_function(name).url_config:
        raise conflict("URL")


@before(LambdaBackend, "add_permission")
def refuse_second_statement(functions, name, qualifier, raw):
    if any(
        f'"{statement["Sid"]}"' in str(raw) for statement in functions.get_function(name, qualifier).policy.statements
    ):
        raise conflict("statement")


def create_listener(elb, create=ELBv2Backend.create_listener, **asked):
    """The call is idempotent: with the same settings it succeeds, and with others the port is taken."""
    balancer = elb.load_balancers.get(asked["load_balancer_arn"])
    for listener in balancer.listeners.values() if balancer else []:
        if str(listener.port) != str(asked["port"]):
            continue
        actions = [FakeAction(action).data for action in asked["actions"]]
        has = (listener.protocol, listener.certificate, [action.data for action in listener.default_actions])
        if has != ((asked["protocol"] or "").upper(), asked["certificate"], actions):
            raise DuplicateListenerError
        return listener
    return create(elb, **asked)


ELBv2Backend.create_listener = create_listener
