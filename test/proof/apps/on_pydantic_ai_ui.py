"""Pydantic AI behind its adapter for the AI SDK's front end, or for AG-UI."""
import os
import sys

import uvicorn
from fastapi import FastAPI, Request
from pydantic_ai import Agent, DeferredToolRequests, Tool
from pydantic_ai.ui.ag_ui import AGUIAdapter
from pydantic_ai.ui.vercel_ai import VercelAIAdapter
from shop import FIXED, SYSTEM, close_account, get_order, send_email

tools = [get_order, send_email, Tool(close_account, requires_approval=FIXED)]
agent = Agent("openai:gpt-4o-mini", instructions=SYSTEM, tools=tools, output_type=[str, DeferredToolRequests])
app = FastAPI()


@app.post("/chat")
async def chat(request: Request):
    if sys.argv[1] == "ai-sdk":
        return await VercelAIAdapter.dispatch_request(request, agent=agent, sdk_version=6)
    return await AGUIAdapter.dispatch_request(request, agent=agent)


uvicorn.run(app, host="127.0.0.1", port=int(os.environ["PORT"]), log_level="warning")
