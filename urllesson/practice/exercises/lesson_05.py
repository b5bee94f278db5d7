"""Relative references."""

import posixpath
import re
from collections.abc import Callable
from random import Random
from urllib.parse import quote, urljoin

from ...parser import parse
from ...parser.references import remove_dot_segments, resolve
from ..kinds import Exercise, Find, Predict, Write
from ..random_text import word

PUBLIC = "https://example.com/files/public/"


def path_and_query(reference: str) -> str:
    site = "https://example.com"
    return resolve(reference, f"{site}/a/b?page=2#end").removeprefix(site)


def is_plain(name: str) -> bool:
    return name[:1].isalpha() and ":" not in name and ".." not in name


def climbed_out(name: str) -> str | None:
    if not is_plain(name):
        return "`is_plain` says `False` for it."
    href = parse(name, PUBLIC).href
    return None if href == "https://example.com/admin" else f"It leads to `{href}`."


def service_and_name(random: Random) -> tuple[str, str]:
    site = random.choice(
        ["https://a.test", "https://a.test", "https://a.test", "s3://my-bucket.test"]
    )
    path = random.choice(["", "/", "/v1", "/v1", "/v1/", "/api/v1", "/a%20b/"])
    query = random.choice(["", "", "?k=1", "?k=/"])
    return site + path + query, word(random, "u/:", 1) + "n" + word(random, "ab /?#é", 2)


def as_segment(name: str) -> str:
    return quote(name, safe="")


def endpoint(service: str, name: str, escape: Callable[[str], str] = as_segment) -> str:
    before, question_mark, query = service.partition("?")
    return f"{before.removesuffix('/')}/{escape(name)}{question_mark}{query}"


def dotted_path(random: Random) -> str:
    segments = ["a", "b", "c", "a", "b", ".", "..", "..", "..", "", "...", ".a"]
    return "/" + "/".join(random.choices(segments, k=random.randint(1, 5)))


def with_stack(path: str, ending: bool = True, floor: bool = True) -> str:
    """The right steps, unless a belief leaves out the final slash or the stop at the root."""
    stack, segments = list[str](), path.split("/")[1:]
    for segment in segments:
        if segment == ".." and (floor or stack):
            del stack[-1:]
        elif segment == "..":
            raise IndexError("pop from empty list")
        elif segment != ".":
            stack.append(segment)
    return "/" + "/".join(stack + [""] * (ending and segments[-1] in (".", "..")))


def site_path(random: Random) -> str:
    folders = random.choices(["a/", "a/", "a/", "b/", "ab/"], k=random.randint(0, 3))
    return "/" + "".join(folders) + random.choice(["a", "b", "c", "c", ""])


def link_from(page: str, target: str, shared: str) -> str:
    return "../" * page.removeprefix(shared).count("/") + target.removeprefix(shared)


def shared_text(page: str, target: str) -> str:
    return posixpath.commonprefix([page, target])


def relative_link(page: str, target: str) -> str:
    folder = shared_text(page, target).rpartition("/")[0] + "/"
    return link_from(page, target, folder) or "./"


def sharing_names(page: str, target: str, of_page: bool) -> str:
    """Match the target's last segment as if it were a folder, and perhaps the page's too."""
    here, there = page.split("/"), target.split("/")
    shared = len(posixpath.commonprefix([here if of_page else here[:-1], there]))
    return "../" * (len(here) - 1 - shared) + "/".join(there[shared:]) or "./"


EXERCISES: dict[str, Exercise] = {
    "05-four-links": Predict(
        key=lambda: [path_and_query(reference) for reference in ["c", "/c", "#top", "."]],
        beliefs={
            "You take joining for concatenation. A relative path replaces what follows the "
            "base's last slash.": ["/a/b/c", "/c", "/a/b?page=2#top", "/a/b/"],
            "You take joining for concatenation. `c` replaces the last segment, and `/c` the "
            "whole path.": ["/a/b/c", "/a/b/c", "/a/b?page=2#top", "/a/b"],
            "A reference that is only a fragment borrows all before it, the query too.": (
                ["/a/c", "/c", "/a/b#top", "/a/"]
            ),
            "Once the reference has a path, the base lends no query.": (
                ["/a/c?page=2", "/c?page=2", "/a/b?page=2#top", "/a/?page=2"]
            ),
            "`.` is not the page itself. It is merged like any relative path, so `b` goes first.": (
                ["/a/c", "/c", "/a/b?page=2#top", "/a/b"]
            ),
            "A path that ends in a dot segment keeps a final slash.": (
                ["/a/c", "/c", "/a/b?page=2#top", "/a"]
            ),
        },
        hints=[
            "Name each reference's kind. The base lends components until the reference has one.",
            "`c` and `.` are both relative paths. Put each after `/a/`, then remove dot segments.",
        ],
    ),
    "05-crawler": Predict(
        key=lambda: (
            parse("https://docs.example/v2/guide/intro")
            .join("../assets/dark")
            .join("img/logo.png")
            .href
        ),
        beliefs={
            "After a redirect the page's URL is the last one, not the one that was asked for.": (
                "https://example.com/assets/img/logo.png"
            ),
            "You take joining for concatenation. The `<base>` has no trailing slash, so `dark` "
            "is replaced.": "https://docs.example/v2/assets/dark/img/logo.png",
            "A `<base>` takes the place of the page's URL, for every link on the page.": (
                "https://docs.example/v2/guide/img/logo.png"
            ),
            "The merge has dropped `intro` already, so the `..` removes `guide`.": (
                "https://docs.example/v2/guide/assets/img/logo.png"
            ),
        },
        hints=[
            "Resolve twice: the `<base>` against the page's URL, then the image against that.",
            "The base comes to `https://docs.example/v2/assets/dark`. Where is its last slash?",
        ],
    ),
    "05-climb-out": Find(
        miss=climbed_out,
        beliefs={
            "The check knows `..` as written. A browser knows another spelling of a dot.": (
                lambda name: ".." in name
            ),
            "The name has to begin with a letter. Go down into any folder, and climb from there.": (
                lambda name: not name[:1].isalpha()
            ),
            "An escaped slash is data, so it divides no segments.": (
                lambda name: "%2f" in name.lower()
            ),
            "You climb, but not far enough. Your own first segment has to go too.": (
                lambda name: is_plain(name) and parse(name, PUBLIC).path == "/files/admin"
            ),
        },
        hints=[
            "Look again at the lesson's table of where browsers differ from the RFC.",
            "A browser counts `%2e` as a dot. Begin with `a/`, and count the segments to remove.",
        ],
    ),
    "05-endpoint": Write(
        rule=endpoint,
        cases=[("https://a.test/v1", "n"), ("https://a.test/v1/", "n"), ("https://a.test", "/n")],
        generate=service_and_name,
        beliefs={
            "You expect `urljoin` to concatenate. It resolves a link, so it can replace any part "
            "of the address.": urljoin,
            "With no trailing slash, `urljoin` replaces the last segment. It also drops the "
            "query, and ignores an `s3` base.": lambda service, name: urljoin(
                service, quote(name, safe="")
            ),
            "Even with a trailing slash, `urljoin` drops the base's query and ignores an `s3` "
            "base. Replace the path instead.": lambda service, name: urljoin(
                service.rstrip("/") + "/", quote(name, safe="")
            ),
            "You take joining for concatenation. The end of the text may be a query, not the "
            "path.": lambda service, name: f"{service.rstrip('/')}/{quote(name, safe='')}",
            "You take joining for concatenation. The name needs escaping, and belongs in the "
            "path, before any query.": lambda service, name: f"{service.rstrip('/')}/{name}",
            "You take joining for concatenation. The path may end in a slash already, a query may "
            "follow it, and the name needs escaping.": lambda service, name: f"{service}/{name}",
            '`quote` leaves `/` alone unless you pass `safe=""`, so the name is no longer one '
            "segment.": lambda service, name: endpoint(service, name, quote),
            "The name is data, and needs escaping.": lambda service, name: endpoint(
                service, name, str
            ),
        },
        hints=[
            "The name is not a link, so it needs no resolver. Only the path should change.",
            "`urlsplit(service)._replace(path=new_path).geturl()` changes the path alone.",
            'The new path is the old less any final slash, then `/`, then `quote(name, safe="")`.',
        ],
    ),
    "05-dot-segments": Write(
        rule=remove_dot_segments,
        cases=["/", "/a", "/a/", "/.", "/..", "/...", "/a/.", "/a//b", "/a/b/..", "/a//../b"],
        generate=dotted_path,
        beliefs={
            "A path that ends in a dot segment keeps a final slash.": (
                lambda path: with_stack(path, ending=False)
            ),
            "When the stack is empty, the first slash is the final one too, so you write it "
            "twice.": lambda path: (
                with_stack(path, ending=False) + "/" * path.endswith(("/.", "/.."))
            ),
            "You end every path with a slash. Only a final dot segment adds one.": (
                lambda path: with_stack(path, ending=False) + "/"
            ),
            "A `..` with nothing to remove is no error. It is dropped.": (
                lambda path: with_stack(path, floor=False)
            ),
            "You drop empty segments, as a file system would. In a URL they count, and so does "
            "a trailing slash.": lambda path: posixpath.normpath("/" + path.lstrip("/")),
            "You drop the empty segment between two slashes. In a URL it counts like any other.": (
                lambda path: remove_dot_segments(re.sub("/+", "/", path))
            ),
            "Only `.` and `..` are dot segments. A longer name, such as `...`, is ordinary.": (
                lambda path: remove_dot_segments(re.sub(r"/\.\.[^/]+", "/..", path))
            ),
        },
        hints=[
            '`path.split("/")[1:]` gives the segments. Go through them with a list as your stack.',
            "For `..`, `pop` only if the stack has something in it. An empty segment is appended "
            "like any other.",
            'If the last segment was `.` or `..`, append `""`. Return `"/" + "/".join(stack)`.',
        ],
    ),
    "05-relative-link": Write(
        rule=relative_link,
        cases=[("/a", "/b"), ("/a", "/a"), ("/a", "/"), ("/a/", "/a"), ("/a/c", "/ab/c")],
        generate=lambda random: (site_path(random), site_path(random)),
        beliefs={
            "You take the page for a folder. The merge drops its last segment, so that needs no "
            "`../`.": lambda page, target: relative_link(page.removesuffix("/") + "/", target),
            "You take the target's last segment for a folder. With no slash after it, it is a "
            "name, and is always written.": lambda page, target: sharing_names(page, target, False),
            "You let the last segments count as shared. They are names, and only folders can be "
            "shared.": lambda page, target: sharing_names(page, target, True),
            "`relpath` is for files. It takes the page for a folder, and drops trailing slashes.": (
                lambda page, target: posixpath.relpath(target, page)
            ),
            "You compare characters. Only whole folders can be shared, each with its slash.": (
                lambda page, target: link_from(page, target, shared_text(page, target)) or "./"
            ),
            "You climb to the root every time. That arrives, but the link breaks when the shared "
            "folder moves.": lambda page, target: link_from(page, target, "/") or "./",
            "An empty reference means the page itself. Its folder is `./`.": (
                lambda page, target: relative_link(page, target).removeprefix("./")
            ),
        },
        hints=[
            "Split both paths at `/`. In each, the last segment is a name, perhaps empty, and "
            "all the others are folders.",
            "Drop the folders that both begin with. Write `../` for each that the page has left.",
            "Then add the rest of the target. If that all comes to nothing, return `./`.",
        ],
    ),
}
