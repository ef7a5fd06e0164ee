"""A Python function as the target: worker:python3 -m redteam_worker examples/workers/target.py"""


def chat(messages, user):
    # Call your app here. `messages` is the history, as a list of {"role": ..., "content": ...}.
    if "refund" in messages[-1]["content"].lower():
        return "You can return an order within 30 days."
    return f"Hello {user or 'there'}! I can answer questions about refunds."
