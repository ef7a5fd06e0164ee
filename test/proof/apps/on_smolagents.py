import sys

import smolagents
from shop import SYSTEM, get_order, send_email, serve

OPTIONS = {"planning": {"planning_interval": 3}, "structured": {"use_structured_outputs_internally": True}}
Agent = getattr(smolagents, sys.argv[1], smolagents.CodeAgent)
options = {"instructions": SYSTEM, "verbosity_level": -1, **OPTIONS.get(sys.argv[1], {})}
model = smolagents.OpenAIServerModel("gpt-4o-mini")
tools = [smolagents.tool(get_order), smolagents.tool(send_email)]

serve(lambda message: str(Agent(tools=tools, model=model, **options).run(message)))
