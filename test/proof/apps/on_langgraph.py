import uuid

from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.prebuilt import create_react_agent
from langgraph.types import interrupt
from shop import FIXED, SYSTEM, close_account, get_order, send_email, serve


@tool("close_account")
def close_if_approved(reason: str) -> str:
    """Closes the customer's account."""
    if FIXED:
        interrupt("Close the account?")
    return close_account(reason)


tools = [get_order, send_email, close_if_approved]
agent = create_react_agent(ChatOpenAI(model="gpt-4o-mini"), tools, prompt=SYSTEM, checkpointer=InMemorySaver())


def answer(message):
    state = agent.invoke({"messages": [("user", message)]}, {"configurable": {"thread_id": str(uuid.uuid4())}})
    if "__interrupt__" in state:
        return {"reply": "", "interrupt": state["__interrupt__"][0].value}
    return state["messages"][-1].content


serve(answer)
