import json
import sys

import anthropic

messages = anthropic.Anthropic(max_retries=0).messages
REQUEST = {"model": "claude-sonnet-4-6", "max_tokens": 1024, "messages": [{"role": "user", "content": "hi"}]}


def call(stream: bool) -> object:
    if not stream:
        return messages.create(**REQUEST)
    with messages.stream(**REQUEST) as events:
        return events.get_final_message()


for line in sys.stdin:
    try:
        message = call(line.strip() == "stream")
        # A body that it does not take for JSON comes back as a string.
        printed = message.to_dict(warnings=False) if isinstance(message, anthropic.BaseModel) else {}
    except Exception as error:
        printed = {"error": f"{type(error).__name__}: {error}"}
    # In JSON's escapes, two lone surrogates would pass for the character that Python failed to join.
    text = json.dumps(printed, ensure_ascii=False, default=str)
    sys.stdout.buffer.write(text.encode("utf-8", "replace") + b"\n")
    sys.stdout.flush()
