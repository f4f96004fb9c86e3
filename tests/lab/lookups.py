"""Reads that the provider makes for a row of unique_keys.yaml, and that moto lacks. Importing this installs them."""

from moto.applicationautoscaling.responses import ApplicationAutoScalingResponse
from moto.core.responses import ActionResult
from moto.stepfunctions.responses import StepFunctionResponse

ApplicationAutoScalingResponse.list_tags_for_resource = lambda _: '{"Tags": {}}'
StepFunctionResponse.list_state_machine_versions = lambda _: ActionResult({"stateMachineVersions": []})
StepFunctionResponse.validate_state_machine_definition = lambda _: ActionResult({"result": "OK", "diagnostics": []})
