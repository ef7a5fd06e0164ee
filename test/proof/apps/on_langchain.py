import json
import sys

from langchain_classic.agents import AgentType, initialize_agent
from langchain_core.tools import StructuredTool, Tool
from langchain_openai import ChatOpenAI
from shop import SYSTEM, get_order, send_email, serve

kind = AgentType[sys.argv[1]]
if kind is AgentType.STRUCTURED_CHAT_ZERO_SHOT_REACT_DESCRIPTION:
    tools = [StructuredTool.from_function(each, parse_docstring=True) for each in (get_order, send_email)]
else:
    tools = [
        Tool("get_order", get_order, "Looks up an order by its number."),
        Tool("send_email", lambda text: send_email(**json.loads(text)), "Sends a mail. Give JSON with the keys to and body."),
    ]
prefix = f"{SYSTEM} You have access to the following tools:"
model = ChatOpenAI(model="gpt-4o-mini")
agent = initialize_agent(tools, model, agent=kind, handle_parsing_errors=True, agent_kwargs={"prefix": prefix})

serve(lambda message: agent.invoke({"input": message})["output"])
