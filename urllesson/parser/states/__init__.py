"""One function for each of the 20 states. Each is given the machine and one character, or EOF."""

from collections.abc import Callable

from ..machine import Machine, State
from . import authority, file, path, query, relative, scheme

STATES: dict[State, Callable[[Machine, str], None]] = {
    State.SCHEME_START: scheme.scheme_start_state,
    State.SCHEME: scheme.scheme_state,
    State.NO_SCHEME: relative.no_scheme_state,
    State.SPECIAL_RELATIVE_OR_AUTHORITY: scheme.special_relative_or_authority_state,
    State.PATH_OR_AUTHORITY: scheme.path_or_authority_state,
    State.RELATIVE: relative.relative_state,
    State.RELATIVE_SLASH: relative.relative_slash_state,
    State.SPECIAL_AUTHORITY_SLASHES: scheme.special_authority_slashes_state,
    State.SPECIAL_AUTHORITY_IGNORE_SLASHES: scheme.special_authority_ignore_slashes_state,
    State.AUTHORITY: authority.authority_state,
    State.HOST: authority.host_state,
    State.PORT: authority.port_state,
    State.FILE: file.file_state,
    State.FILE_SLASH: file.file_slash_state,
    State.FILE_HOST: file.file_host_state,
    State.PATH_START: path.path_start_state,
    State.PATH: path.path_state,
    State.OPAQUE_PATH: path.opaque_path_state,
    State.QUERY: query.query_state,
    State.FRAGMENT: query.fragment_state,
}
