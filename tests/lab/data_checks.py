"""Reads a scenario's data back from the emulator, to show that an update has destroyed it or kept it."""

import json

from botocore.exceptions import ClientError
from botocore.response import StreamingBody
from stack import Stack
from verdict import Mismatch


def as_text(value: object) -> str:
    """The body of an S3 object arrives as a stream, which has to be read before it can be searched."""
    return str(value.read() if isinstance(value, StreamingBody) else value)


def why_missing(stack: Stack, read: dict) -> str | None:
    """Make one AWS call. Return None if it succeeds and its reply has the text, and otherwise what happened."""
    try:
        reply = stack.call_aws(read["call"], stack.fill_arguments(read["with"]))
    except ClientError as error:
        # A failure of the emulator says nothing about the data.
        if error.response["ResponseMetadata"]["HTTPStatusCode"] >= 500:
            raise
        return str(error)
    del reply["ResponseMetadata"]
    wanted, text = stack.fill(read.get("has", "")), json.dumps(reply, default=as_text)
    return None if wanted in text else f"{wanted} is not in {text}"


def expect_found(stack: Stack, reads: list[dict], when: str) -> None:
    for read in reads:
        if reason := why_missing(stack, read):
            raise Mismatch(f"{read['call']} did not find the data {when}: {reason}")


def expect_gone(stack: Stack, reads: list[dict]) -> None:
    for read in reads:
        if not why_missing(stack, read):
            raise Mismatch(f"{read['call']} found data that the scenario says is lost")
