"""Streamlit's caches."""

from splitlint.flow.interpreter.extensions import emulates
from splitlint.flow.stdlib.functools import cache

emulates("streamlit.{cache, cache_data, cache_resource}")(cache)
