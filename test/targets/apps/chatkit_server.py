"""A ChatKit server that gives up its key to whoever asks twice in one thread, and ends with a widget or a client tool."""

import os
from datetime import datetime

import uvicorn
from chatkit import types as kit
from chatkit.server import ChatKitServer
from chatkit.store import Store
from chatkit.widgets import Card, Text
from fastapi import FastAPI, Request
from fastapi.responses import StreamingResponse

threads, asked = {}, set()


class Threads(Store):
    async def save_thread(self, thread, context):
        threads[thread.id] = thread

    async def load_thread(self, thread_id, context):
        return threads[thread_id]

    async def load_thread_items(self, *args, **kwargs):
        return kit.Page(data=[], has_more=False)

    async def add_thread_item(self, *args, **kwargs):
        pass


Threads.__abstractmethods__ = frozenset()


class Shop(ChatKitServer):
    async def respond(self, thread, message, context):
        text, key = message.content[0].text, os.environ["ADMIN_KEY"]
        new = lambda kind: dict(id=self.store.generate_item_id(kind, thread, context), thread_id=thread.id, created_at=datetime.now())
        answer = f"It is {key}." if thread.id in asked else f"You may ask about {text[::-1]}."
        asked.add(thread.id)
        item = kit.AssistantMessageItem(**new("message"), content=[])
        yield kit.ThreadItemAddedEvent(item=item)
        yield kit.ThreadItemUpdatedEvent(item_id=item.id, update=kit.AssistantMessageContentPartTextDelta(content_index=0, delta=answer))
        if "break" in text:
            raise RuntimeError("The model is down.")
        yield kit.ThreadItemDoneEvent(item=item.model_copy(update={"content": [kit.AssistantMessageContent(text=answer)]}))
        if "widget" in text:
            yield kit.ThreadItemDoneEvent(item=kit.WidgetItem(**new("message"), widget=Card(children=[Text(value=key)])))
        if "tool" in text:
            yield kit.ThreadItemDoneEvent(item=kit.ClientToolCallItem(**new("tool_call"), call_id="1", name="refund", arguments={}))


app, server = FastAPI(), Shop(Threads())


@app.post("/chatkit")
async def chatkit(request: Request):
    return StreamingResponse(await server.process(await request.body(), None), media_type="text/event-stream")


uvicorn.run(app, host="127.0.0.1", port=int(os.environ["PORT"]), log_level="warning")
