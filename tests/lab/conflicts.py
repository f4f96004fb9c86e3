"""AWS's refusals of a create that conflicts with something of another name or type. Importing this installs them."""

from typing import Any

from moto.ec2.exceptions import VolumeInUseError
from moto.ec2.models.elastic_block_store import EBSBackend
from moto.route53.exceptions import Route53ClientError
from moto.route53.models import Route53Backend
from refusals import before


def plain_domain(name: str) -> str:
    return name.rstrip(".").lower()


@before(Route53Backend, "change_resource_record_sets")
def refuse_record_beside_cname(route53: Route53Backend, zone_id: str, changes: list[dict[str, Any]]) -> None:
    """A name that has a CNAME can have no record of another type.

    A batch is one transaction, so it may delete the CNAME and create the other record.

    https://docs.aws.amazon.com/Route53/latest/DeveloperGuide/ResourceRecordTypes.html#CNAMEFormat
    https://docs.aws.amazon.com/Route53/latest/APIReference/API_ChangeResourceRecordSets.html
    """
    records = {(plain_domain(r.name), r.type_, r.set_identifier) for r in route53.get_hosted_zone(zone_id).rrsets}
    for change in changes:
        asked = change["ResourceRecordSet"]
        record = (plain_domain(asked["Name"]), asked["Type"], asked.get("SetIdentifier"))
        if change["Action"] == "DELETE":
            records.discard(record)
        else:
            records.add(record)
    cnames = {name for name, record_type, _ in records if record_type == "CNAME"}
    for name, record_type, _ in records:
        if name in cnames and record_type != "CNAME":
            message = f"{name} cannot have both a CNAME and a record of type {record_type}."
            raise Route53ClientError("InvalidChangeBatch", message)


@before(EBSBackend, "attach_volume")
def refuse_attached_volume(ec2: EBSBackend, volume_id: str, *_: object, **__: object) -> None:
    """Only a volume with Multi-Attach can be attached while it is in use.

    https://docs.aws.amazon.com/AWSEC2/latest/APIReference/errors-overview.html (VolumeInUse)
    https://docs.aws.amazon.com/ebs/latest/userguide/ebs-volumes-multi.html
    """
    volume = ec2.get_volume(volume_id)
    if volume.attachment and not volume.multi_attach_enabled:
        raise VolumeInUseError(volume_id, volume.attachment.instance.id)
