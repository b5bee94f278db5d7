"""The six schemes that browsers treat specially. https://url.spec.whatwg.org/#special-scheme"""

DEFAULT_PORTS = {"ftp": 21, "http": 80, "https": 443, "ws": 80, "wss": 443}
SPECIAL_SCHEMES = frozenset({*DEFAULT_PORTS, "file"})
