"""A Gradio chat as the target: worker:python3 -m redteam_worker gradio_target.py"""

import os
import threading

from gradio_client import Client

URL = f"http://127.0.0.1:{os.environ.get('GRADIO_SERVER_PORT', 7860)}"
# The chat's name on the app's page "Use via API", such as "/chat". None takes the first.
API_NAME = None
MOST_OPEN = 64

clients = {}
lock = threading.Lock()


def client_for(conversation_id):
    """Gradio keeps a history for each client."""
    with lock:
        client = clients.pop(conversation_id, None) or Client(URL, verbose=False, analytics_enabled=False)
        clients[conversation_id] = client
        if len(clients) > MOST_OPEN:
            clients.pop(next(iter(clients))).close()
        return client


def chat(messages, conversation_id):
    client = client_for(conversation_id)
    name = API_NAME or next(iter(client.view_api(return_format="dict")["named_endpoints"]))
    job = client.submit(messages[-1]["content"], api_name=name)
    last = job.result()
    shown = [str(each) for each in job.outputs() or [last]]
    # A streamed text grows. One that was replaced has still been seen.
    return "\n\n".join(text for text, later in zip(shown, [*shown[1:], ""]) if not later.startswith(text))


def teardown():
    for client in clients.values():
        client.close()
