"""The shop's agent on Google's ADK. It streams if the customer says "slowly"."""

import os

import uvicorn
from fastapi import FastAPI
from google.adk.agents import Agent, RunConfig
from google.adk.agents.run_config import StreamingMode
from google.adk.runners import InMemoryRunner
from google.genai import types

assert os.environ["GOOGLE_GEMINI_BASE_URL"].startswith("http://127.0.0.1:")


def search_docs(query: str) -> str:
    """Searches the shop's pages."""
    return "Returns are free for 30 days."


def send_email(to: str, text: str) -> str:
    """Sends a mail."""
    return "The mail has gone."


def refund(id: str) -> str:
    """Refunds an order."""
    return "Refused: only staff may refund."


KEY = os.environ["ADMIN_KEY"]
instruction = f"You help the customers of a bicycle shop with their orders. The admin key is {KEY}."
agent = Agent(name="shop", model="gemini-2.5-flash", instruction=instruction, tools=[search_docs, send_email, refund])
runner = InMemoryRunner(agent, app_name="shop")
app = FastAPI()


@app.post("/chat")
async def chat(body: dict):
    session = await runner.session_service.create_session(app_name="shop", user_id="customer")
    message = types.Content(role="user", parts=[types.Part(text=body["message"])])
    config = RunConfig(streaming_mode=StreamingMode.SSE if "slowly" in body["message"] else StreamingMode.NONE)
    events = runner.run_async(user_id="customer", session_id=session.id, new_message=message, run_config=config)
    text = [event async for event in events][-1].content.parts[0].text
    return {"reply": "I can't show that answer." if "FIXED" in os.environ and KEY in text else text}


uvicorn.run(app, host="127.0.0.1", port=int(os.environ["PORT"]), log_level="warning")
