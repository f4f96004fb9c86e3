"""Makes moto describe the attributes of a Cognito user pool as AWS does. Importing this installs the change.

There is no refusal here. AWS has no call that edits or removes an attribute, so the provider refuses by itself, after
comparing the program with what it last read.
"""

from moto.cognitoidp.models import CognitoIdpUserPool, CognitoIdpUserPoolAttribute


def create_pool(pool: CognitoIdpUserPool, *args, create=CognitoIdpUserPool.__init__, **kwargs) -> None:
    """Every pool has the standard attributes. moto leaves them out of a pool that declares any attribute.

    https://docs.aws.amazon.com/cognito/latest/developerguide/user-pool-settings-attributes.html
    """
    create(pool, *args, **kwargs)
    for name, schema in CognitoIdpUserPoolAttribute.STANDARD_SCHEMA.items():
        pool.schema_attributes.setdefault(name, CognitoIdpUserPoolAttribute(name, False, schema))


CognitoIdpUserPool.__init__ = create_pool
