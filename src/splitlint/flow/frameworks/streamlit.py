"""Streamlit's caches, and the state that its pages keep."""

from splitlint.domain.values import Entries
from splitlint.flow.interpreter.extensions import CONSTANTS, emulates, state_of
from splitlint.flow.stdlib.functools import cache

emulates("streamlit.{cache, cache_data, cache_resource}")(cache)


class Session:
    """Holds `st.session_state`, which an earlier run of the script may have filled."""

    def __init__(self) -> None:
        self.state = Entries({}, exact=False)


CONSTANTS["streamlit.session_state"] = lambda it, site: state_of(it, Session).state
