from agents.runs.context import RunContext
from agents.runs.requests import Request
from agents.understanding import model_reader, rules
from agents.understanding.memory import Memory


def understand(message: str, memory: Memory, run: RunContext) -> list[Request]:
    """What the message asks for: at least one request, which may be only a question back."""
    reading = rules.read(message, memory)
    if reading.sure or run.model is None:
        return reading.requests
    if reading.is_question:
        return [model_reader.for_the_analyst(message, reading)]
    return model_reader.read(message, reading, memory, run.model)
