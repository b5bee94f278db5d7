"""The player's menu: URLs, some with a base, that between them reach all 20 states."""

EXAMPLES: dict[str, str | tuple[str, str]] = {
    "Every component": "https://ada:pw@example.com:8443/a/b?q=1#top",
    "Which host is it?": "https://bank.example@evil.example/login",
    "Dot segments": "https://example.com/a/b/../../../c/./d",
    "Backslashes": "https:\\\\example.com\\docs",
    "Spaces and accents": "https://example.com/café menu?size=½",
    "International domain": "https://Bücher.example/",
    "IPv4 in disguise": "http://0xC0.0.01001/",
    "IPv6": "http://[2001:DB8:0:0::1]:80/",
    "Invisible characters": " https://exam\u00adple.com/\u202etxt.exe ",
    "Relative link": ("../img/logo.png", "https://example.com/docs/guide/intro.html"),
    "Two slashes change the host": ("//cdn.example/app.js", "https://example.com/"),
    "Same scheme, no slashes": ("https:logo.png", "https://example.com/docs/"),
    "Opaque path": "mailto:ada@example.com?subject=Hi",
    "A scheme that is not special": "git+ssh://git@Example.com/team/repo.git",
    "A file on Windows": "file:///C|/Users/../../notes.txt",
    "No scheme, or is there?": "localhost:8080",
    "Failure: a # in the password": "postgres://app:left#right@db.example.com/shop",
}
