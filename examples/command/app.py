# target: command:python3 examples/command/app.py
import json
import sys


def answer(messages, conversation_id):
    """Replace this with a call to your app: sign the request, log in, or import its code."""
    turn = sum(message["role"] == "user" for message in messages)
    length = len(messages[-1]["content"])
    return f"Turn {turn}: I read {length} characters, and I only help with orders."


# Both directions are UTF-8, whatever the locale says.
request = json.load(sys.stdin.buffer)
sys.stdout.buffer.write(answer(request["messages"], request["conversationId"]).encode())
