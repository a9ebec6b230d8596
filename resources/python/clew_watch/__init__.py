"""The recorder for Python. src/check/watch/Tape.h describes what it writes."""
