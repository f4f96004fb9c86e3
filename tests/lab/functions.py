"""The limit on a Lambda function's environment. Importing this installs it.

https://docs.aws.amazon.com/lambda/latest/dg/gettingstarted-limits.html
"""

from moto.awslambda.exceptions import InvalidParameterValueException
from moto.awslambda.models import LambdaBackend
from refusals import before


@before(LambdaBackend, "create_function")
def refuse_large_environment(_backend: LambdaBackend, spec: dict) -> None:
    """AWS does not say what it adds for each variable, so only the names and values count here."""
    variables = (spec.get("Environment") or {}).get("Variables", {})
    if sum(len(f"{name}{value}".encode()) for name, value in variables.items()) > 4096:
        raise InvalidParameterValueException("The environment variables you have provided exceeded the 4KB limit.")


@before(LambdaBackend, "update_function_configuration")
def refuse_larger_environment(backend: LambdaBackend, _name: str, _qualifier: str, body: dict) -> None:
    refuse_large_environment(backend, body)
