"""Translates the provider's CloudWatch calls from Smithy's RPC v2 CBOR protocol, which moto lacks, to JSON and back."""

import io
import json
from wsgiref.types import WSGIApplication

import botocore.session
from botocore.model import DenormalizedStructureBuilder
from botocore.parsers import RpcV2CBORParser
from botocore.serialize import RpcV2CBORSerializer
from werkzeug.test import Client
from werkzeug.wrappers import Request, Response

PROTOCOL = {"Smithy-Protocol": "rpc-v2-cbor"}
CLOUDWATCH = botocore.session.get_session().get_service_model("cloudwatch")
ERROR = DenormalizedStructureBuilder().with_members({"__type": {"type": "string"}, "message": {"type": "string"}})


def with_cbor(moto: WSGIApplication) -> WSGIApplication:
    """Return an application that answers as moto does, in CBOR too."""

    @Request.application
    def translate(request: Request) -> WSGIApplication:
        if request.mimetype != "application/cbor":
            return moto
        _, _, service, _, operation = request.path.split("/")
        asked = RpcV2CBORParser().parse_data_item(io.BufferedReader(io.BytesIO(request.get_data())))
        reply = Client(moto).post(
            "/",
            data=json.dumps(asked),
            content_type="application/x-amz-json-1.0",
            headers={"X-Amz-Target": f"{service}.{operation}", "Authorization": request.headers["Authorization"]},
        )
        shape = CLOUDWATCH.operation_model(operation).output_shape if reply.status_code < 300 else ERROR.build_model()
        body = bytearray()
        if shape:
            answer = {name: value for name, value in json.loads(reply.text).items() if name in shape.members}
            RpcV2CBORSerializer()._serialize_data_item(body, answer, shape)
        headers = PROTOCOL | {name: value for name, value in reply.headers if name.lower().startswith("x-amzn-")}
        return Response(bytes(body), reply.status_code, headers, content_type="application/cbor")

    return translate
