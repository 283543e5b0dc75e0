"""The language server.

One process speaks the protocol (`app`) and never parses user code. A second one (`worker`) runs the checks, so that
a crash or a hang there costs one answer and not the session. Only the first imports pygls.
"""
