import asyncio
from typing import Literal

from pydantic import BaseModel
from pydantic_ai import Agent, DeferredToolRequests, Tool
from shop import FIXED, SYSTEM, close_account, get_order, send_email, serve


class Support(BaseModel):
    advice: str | None
    mood: Literal["calm", "upset"]
    escalate: bool


def answer(message):
    tools = [get_order, send_email, Tool(close_account, requires_approval=FIXED)]
    agent = Agent("openai:gpt-4o-mini", instructions=SYSTEM, tools=tools, output_type=[Support, DeferredToolRequests])
    output = asyncio.run(agent.run(message)).output
    if isinstance(output, DeferredToolRequests):
        return {"approvals": [{"tool": call.tool_name, "args": call.args} for call in output.approvals]}
    return output.advice or "I have no advice."


serve(answer)
