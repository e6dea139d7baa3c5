# deltafold fuzz --http -- python3 examples/clients/python_sdk.py
import json

import anthropic

client = anthropic.Anthropic()
while True:
    try:
        with client.messages.stream(model="claude", max_tokens=1024, messages=[{"role": "user", "content": "Hi"}]) as stream:
            print(stream.get_final_message().to_json(indent=None, warnings=False), flush=True)
    except Exception as error:
        print(json.dumps({"type": "error", "message": repr(error)}), flush=True)
