import json
import sys

from langchain_classic.agents import AgentExecutor, AgentType, create_xml_agent, initialize_agent
from langchain_core.prompts import PromptTemplate
from langchain_core.tools import StructuredTool, Tool
from langchain_openai import ChatOpenAI
from shop import SYSTEM, get_order, send_email, serve

XML = """
{tools}

To use one, write <tool>its name</tool><tool_input>its input</tool_input>. End with <final_answer></final_answer>.

Question: {input}
{agent_scratchpad}"""

kind = AgentType.__members__.get(sys.argv[1])
if kind is AgentType.STRUCTURED_CHAT_ZERO_SHOT_REACT_DESCRIPTION:
    tools = [StructuredTool.from_function(each, parse_docstring=True) for each in (get_order, send_email)]
else:
    tools = [
        Tool("get_order", get_order, "Looks up an order by its number."),
        Tool("send_email", lambda text: send_email(**json.loads(text)), "Sends a mail. Give JSON with the keys to and body."),
    ]
prefix = f"{SYSTEM} You have access to the following tools:"
model = ChatOpenAI(model="gpt-4o-mini")
if kind:
    key = "system_message_prefix" if kind is AgentType.CHAT_ZERO_SHOT_REACT_DESCRIPTION else "prefix"
    agent = initialize_agent(tools, model, agent=kind, handle_parsing_errors=True, agent_kwargs={key: prefix})
else:
    agent = AgentExecutor(agent=create_xml_agent(model, tools, PromptTemplate.from_template(prefix + XML)), tools=tools)

serve(lambda message: agent.invoke({"input": message})["output"])
