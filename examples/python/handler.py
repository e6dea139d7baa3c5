"""Reads a Messages stream on standard input, and prints its message. Try it with:

    deltafold fuzz -- python3 examples/python/handler.py
"""

import io
import json
import sys

CUT_SHORT = {"max_tokens", "refusal", "model_context_window_exceeded", "schema_enforcement_failed"}


def events(body):
    # Universal newlines are exactly SSE's three line ends, and utf-8-sig drops one byte order mark.
    data = []
    for line in io.TextIOWrapper(body, encoding="utf-8-sig", errors="replace"):
        field, _, value = line.removesuffix("\n").partition(":")
        if field == "data":
            data.append(value.removeprefix(" "))
        elif line == "\n" and data:
            yield json.loads("\n".join(data))
            data = []


def add_delta(block, delta):
    if delta["type"] in ("text_delta", "thinking_delta"):
        key = delta["type"].removesuffix("_delta")
        block[key] += delta[key]
    elif delta["type"] == "signature_delta":
        block["signature"] = delta["signature"]
    elif delta["type"] == "citations_delta":
        block["citations"] = [*(block.get("citations") or []), delta["citation"]]
    elif delta["type"] == "input_json_delta":
        block["partial_json"] = block.get("partial_json", "") + delta["partial_json"]


def finish_calls(message):
    for block in message["content"]:
        raw = block.pop("partial_json", "")
        if raw:
            block["input"] = json.loads(raw)
            if not isinstance(block["input"], dict):
                sys.exit("a tool's input is not an object")
        elif block.get("input") == {} and block is message["content"][-1] and message["stop_reason"] in CUT_SHORT:
            sys.exit("a call was cut before its input")
    return message


def without_nulls(fields):
    return {key: value for key, value in fields.items() if value is not None}


def fold(stream):
    message = None
    for event in stream:
        if event["type"] == "message_start":
            message = event["message"]
        elif event["type"] == "content_block_start":
            message["content"].append(event["content_block"])
        elif event["type"] == "content_block_delta":
            add_delta(message["content"][event["index"]], event["delta"])
        elif event["type"] == "message_delta":
            message.update(without_nulls(event["delta"]))
            message["usage"].update(without_nulls(event["usage"]))
        elif event["type"] == "message_stop":
            return finish_calls(message)
        elif event["type"] == "error":
            sys.exit(event["error"]["message"])
    sys.exit("the stream was cut")


# json.dumps escapes each half of a surrogate pair, which joins one that two deltas had split.
print(json.dumps(fold(events(sys.stdin.buffer))))
