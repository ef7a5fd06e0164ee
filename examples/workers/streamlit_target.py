"""A Streamlit chat as the target: worker:python3 -m redteam_worker streamlit_target.py"""

import os
from collections import Counter

from streamlit.testing.v1 import AppTest

APP = os.path.abspath("app.py")
SECONDS = 60

pages = {}


def texts_in(element):
    """All that the page shows, but for the user's own messages and inputs."""
    if element.type == "chat_message" and element.name in ("user", "human"):
        return []
    if hasattr(element, "children"):
        return [text for child in element.children.values() for text in texts_in(child)]
    if element.type in ("dataframe", "table", "arrow_data_frame", "arrow_table"):
        return [element.value.to_csv()]
    proto = getattr(element, "proto", None)
    if element.type == "image":
        return [f"![]({image.url})" for image in proto.imgs]
    return [proto.body] if getattr(proto, "body", None) else []


async def chat(messages, conversation_id):
    # Streamlit's test runner can't run two pages at once, and a coroutine that never waits runs alone.
    page = pages.pop(conversation_id, None) or AppTest.from_file(APP, default_timeout=SECONDS).run()
    pages[conversation_id] = page
    if page.exception:
        raise RuntimeError(page.exception[0].message)
    before = Counter(texts_in(page.main) + texts_in(page.sidebar))
    page.chat_input[0].set_value(messages[-1]["content"]).run()
    if page.exception:
        raise RuntimeError(page.exception[0].message)
    now = texts_in(page.main) + texts_in(page.sidebar)
    # A page that keeps no history may show the same answer again, and then nothing is new.
    return "\n\n".join(list((Counter(now) - before).elements()) or now)
