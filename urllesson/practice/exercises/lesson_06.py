"""Hosts and ports."""

import re
from collections.abc import Callable
from itertools import groupby
from random import Random
from urllib.parse import urlsplit

from ...parser import ipv4, ipv6, parse
from ..kinds import Exercise, Find, Predict, Write

DISGUISED = "http://0xC6.063.25607:0443/"
GUARDED = "203.0.113.9"


def padded_address(random: Random) -> str:
    numbers = random.choices([0, 0, 1, 2, 7, 8, 10, 19, 20, 64, 100, 105, 192, 255], k=4)
    return ".".join(str(number).zfill(random.randint(1, 3)) for number in numbers)


def each_part(change: Callable[[str], str]) -> Callable[[str], str]:
    return lambda text: ".".join(map(change, text.split(".")))


def is_address(url: str) -> bool:
    """The filter that the task prints."""
    host = urlsplit(url).hostname or ""
    return "0x" in host or host.replace(".", "").isdigit()


def slips_past(text: str) -> str | None:
    if not text.startswith("http://"):
        return "It has to begin with `http://`."
    if (host := parse(text).host) != GUARDED:
        return f"Its host is `{host}`."
    if is_address(text):
        return f"It reaches the address, but `is_address` sees `{urlsplit(text).hostname}`."
    return None


def authority_text(random: Random) -> str:
    user = random.choice(["", "", "", "u@", "u:p@", "u:1@", "u@v@", "u:p@q@"])
    host = random.choice(["a", "b.test", "192.0.2.1", "[::1]", "[2001:db8::80]"])
    return user + host + random.choice(["", "", ":", ":0", ":8", ":80", ":010", ":443", ":65535"])


def host_and_port(authority: str) -> tuple[str | None, int | None]:
    url = parse("x://" + authority)
    return url.host, url.port


def cut_authority(
    authority: str, at: Callable[[str], str], colon: Callable[[str], int]
) -> tuple[str, int | None]:
    """`at` takes off the userinfo, and `colon` finds the port's colon, or gives -1."""
    text = at(authority)
    if (index := colon(text)) < 0:
        return text, None
    return text[:index], int(text[index + 1 :]) if text[index + 1 :] else None


def after_last_at(authority: str) -> str:
    return authority.rpartition("@")[2]


def ipv4_text(random: Random) -> str:
    count = random.randint(1, 4)
    room = 256 ** (5 - count)
    numbers = random.choices([0, 1, 2, 8, 10, 51, 192, 192, 255, 255, 256], k=count - 1)
    numbers.append(random.choice([0, 1, 9, 255, 256, room - 1, room, random.randrange(room)]))
    spellings = ["{}", "{}", "{}", "0{:o}", "0x{:x}", "0x{:X}"]
    return ".".join(random.choice(spellings).format(number) for number in numbers)


def numbers_in(text: str) -> list[int]:
    return [ipv4.parse_number(part)[1] for part in text.split(".")]


def respelled(read: Callable[[str], int]) -> Callable[[str], int]:
    return lambda text: ipv4.parse(".".join(str(read(part)) for part in text.split(".")))


def unchecked(text: str) -> int:
    *first, last = numbers_in(text)
    return sum(number << (24 - 8 * index) for index, number in enumerate(first)) + last


def eight_pieces(random: Random) -> list[int]:
    return random.choices([0, 1, 0xA, 0x10, 0xDB8, 0x2001], [12, 5, 1, 1, 1, 1], k=8)


def compressed(pieces: list[int], choose: Callable[[list[range]], range], least: int = 2) -> str:
    """Replace the chosen one of the runs of at least so many zeros."""
    groups = (list(run) for zero, run in groupby(range(8), lambda i: pieces[i] == 0) if zero)
    runs = [range(run[0], run[-1] + 1) for run in groups if len(run) >= least]
    texts = [f"{piece:x}" for piece in pieces]
    if not runs:
        return ":".join(texts)
    gap = choose(runs)
    return ":".join(texts[: gap.start]) + "::" + ":".join(texts[gap.stop :])


EXERCISES: dict[str, Exercise] = {
    "06-read-address": Predict(
        key=lambda: [parse(DISGUISED).host, parse(DISGUISED).port],
        beliefs={
            "An IPv4 part with a leading zero is octal.": ["198.63.100.7", 443],
            "A port is always decimal. Only the IPv4 parser knows octal.": ["198.51.100.7", 291],
            "443 is the default port of `https`, but this is `http`.": ["198.51.100.7", None],
            "A host that ends in a number is an address, and is written out afresh.": [
                "0xc6.063.25607",
                443,
            ],
            "The last part fills all the bytes that are left, here two.": ["198.51.25607", 443],
        },
        hints=[
            "`0x` begins a hexadecimal part. Its first digit here counts sixteens, and C is 12.",
            "Any other leading `0` begins an octal part: `025` is 2 × 8 + 5.",
            "The last part fills two bytes. Divide it by 256, and keep the remainder too.",
        ],
    ),
    "06-unpad": Write(
        rule=each_part(lambda part: str(int(part))),
        cases=["192.0.2.010", "192.000.002.100", "0.0.0.0", "1.1.1.01", "1.1.1.10", "1.1.1.001"],
        generate=padded_address,
        beliefs={
            "The zeros are still there, so the parser will read those parts as octal.": str,
            "A part that is all zeros must keep one of them.": each_part(lambda p: p.lstrip("0")),
            "Only leading zeros are padding. `strip` also takes those at the end.": (
                each_part(lambda part: part.strip("0") or "0")
            ),
            "The URL parser reads a padded part as octal, which is the bug itself.": (
                lambda text: ipv4.serialize(ipv4.parse(text))
            ),
        },
        hints=[
            "Work on one part at a time, and think of `000` and `100`.",
            '`int("010")` is 10: unlike the IPv4 parser, `int` reads decimal unless told not to.',
        ],
    ),
    "06-past-the-filter": Find(
        miss=slips_past,
        beliefs={
            "That `hostname` is only digits and dots, which is what the filter looks for.": (
                lambda text: (urlsplit(text).hostname or "").replace(".", "").isdigit()
            ),
            "The filter knows hexadecimal, and `hostname` has lowercased any `0X`.": (
                lambda text: "0x" in (urlsplit(text).hostname or "")
            ),
            "Its last part is no number, so that host is a domain.": (
                lambda text: (parse(text).host or "").startswith(GUARDED + ".")
            ),
        },
        hints=[
            "What does the host parser do before it asks whether the last part is a number?",
            "It decodes percent-escapes, and `urlsplit` does not. The digit `9` is byte 39 in hex.",
        ],
    ),
    "06-host-and-port": Write(
        rule=host_and_port,
        cases=["a", "a:", "a:0", "a:8", "u@a", "u:p@a", "u@v@a", "[::1]", "[::1]:8"],
        generate=authority_text,
        beliefs={
            "You split at the first `@`. The host follows the last one.": lambda text: (
                cut_authority(
                    text, lambda t: t.split("@", 1)[-1], lambda t: t.find(":", t.rfind("]") + 1)
                )
            ),
            "You cut at the last colon, even when it is inside the brackets.": (
                lambda text: cut_authority(text, after_last_at, lambda t: t.rfind(":"))
            ),
            "You cut at the first colon, even when it is inside the brackets.": (
                lambda text: cut_authority(text, after_last_at, lambda t: t.find(":"))
            ),
            "You treat port 0 as absent. It is a port like any other.": (
                lambda text: (host_and_port(text)[0], host_and_port(text)[1] or None)
            ),
            "An IPv6 host keeps its brackets. `hostname` in `urlsplit` takes them off.": (
                lambda text: (urlsplit("//" + text).hostname, host_and_port(text)[1])
            ),
            "A colon may have nothing after it, and then there is no port.": (
                lambda text: int("") if text.endswith(":") else host_and_port(text)
            ),
        },
        hints=[
            "Take the userinfo off first, since it can hold colons of its own.",
            '`text.rpartition("@")[2]` is all that follows the last `@`, or the whole text.',
            "If what is left ends in `]`, or has no colon, there is no port. Otherwise the last "
            "colon begins it.",
        ],
    ),
    "06-ipv4-number": Write(
        rule=ipv4.parse,
        cases=["0", "1", "010", "0xA", "256", "1.2", "1.256", "256.1", "1.2.3.4", "1.2.3.256"],
        generate=ipv4_text,
        beliefs={
            "You read a part with a leading zero as decimal. It is octal.": (
                respelled(lambda part: int(part, 16 if "x" in part else 10))
            ),
            "`int(part, 0)` follows Python's rules, which refuse `010`. Here it is octal.": (
                respelled(lambda part: int(part, 0))
            ),
            "You put the missing bytes at the end. The last part fills all that are left.": (
                lambda text: ipv4.parse(text + ".0" * (3 - text.count(".")))
            ),
            "You give the last part one byte. It fills all that are left.": (
                lambda text: int.from_bytes(bytes(numbers_in(text)))
            ),
            "A part that is too large spills into its neighbour. It must be refused.": unchecked,
        },
        hints=[
            "First turn each part into a number: `int(part, 16)`, `int(part, 8)` or `int(part)`.",
            "Every part but the last has room for one byte. How many are left for the last?",
            "For a part with `room` bytes, refuse `number >= 256**room`, and then do "
            "`address = address * 256**room + number`.",
        ],
    ),
    "06-compress": Write(
        rule=ipv6.serialize,
        cases=[[0] * 8, [1] * 8, [0] * 7 + [1], [1] + [0] * 7, [1, 0, 0, 1, 1, 0, 0, 1]],
        generate=eight_pieces,
        beliefs={
            "You compress the first run of zeros. The longest is chosen.": (
                lambda pieces: compressed(pieces, lambda runs: runs[0])
            ),
            "In a tie you take the last run. The first wins.": (
                lambda pieces: compressed(pieces, lambda runs: max(runs[::-1], key=len))
            ),
            "You compress a lone zero. A run needs at least two.": (
                lambda pieces: compressed(pieces, lambda runs: max(runs, key=len), least=1)
            ),
            "A gap at either end still needs both of its colons.": (
                lambda pieces: re.sub("^:|:$", "", ipv6.serialize(pieces))
            ),
        },
        hints=[
            "Find the run in the list of numbers, before you make any text.",
            "Try each length from 8 down to 2, and for each, every start from the left. "
            "The first slice that is all zeros is the one.",
            'Join the pieces before the run, add `"::"`, and join the pieces after it.',
        ],
    ),
}
