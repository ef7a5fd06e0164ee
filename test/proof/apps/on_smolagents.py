import sys

import smolagents
from shop import SYSTEM, get_order, send_email, serve

Agent = getattr(smolagents, sys.argv[1])
model = smolagents.OpenAIServerModel("gpt-4o-mini")
tools = [smolagents.tool(get_order), smolagents.tool(send_email)]

serve(lambda message: str(Agent(tools=tools, model=model, instructions=SYSTEM, verbosity_level=-1).run(message)))
