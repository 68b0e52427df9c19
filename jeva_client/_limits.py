"""The most that one request may hold, whatever the model."""

MAX_MESSAGE_BYTES = 32 << 20
MAX_QUESTIONS = 256
MAX_OPTIONS = 100_000
MAX_CHARACTERS = 2_000_000
