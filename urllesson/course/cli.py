"""The `urllesson` command."""

import argparse
import difflib
import io
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from urllesson.course.copy import Copy, Outcome, default_folder
from urllesson.course.launch import launch
from urllesson.course.material import source_folder
from urllesson.practice.copies import enclosing_copy

COMMANDS = ("open", "copy", "reset", "progress", "explain", "compare", "drill", "site")


def main(argv: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal can show 例.
    words = sys.argv[1:] if argv is None else argv
    if not words or words[0] not in (*COMMANDS, "-h", "--help", "--version"):
        words = ["open", *words]
    try:
        arguments = make_parser().parse_args(words)
        return int(arguments.run(arguments))
    except (OSError, ValueError) as error:
        print(f"urllesson: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="urllesson",
        description="Learn how URLs work by stepping through a real parser in Jupyter.",
        epilog="With no command, urllesson [DIR] means urllesson open [DIR].",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('urllesson')}")
    commands = parser.add_subparsers(required=True)

    command = commands.add_parser("open", help="make or refresh your copy, and open JupyterLab")
    command.add_argument("dir", metavar="DIR", nargs="?", type=folder, help="default: my-course")
    command.add_argument("--no-browser", action="store_true", help="only print the address")
    command.add_argument("--port", type=port, help="default: 8888, or a free one near it")
    command.set_defaults(run=run_open)

    command = commands.add_parser("copy", help="make or refresh a copy, without opening it")
    command.add_argument("dir", metavar="DIR", nargs="?", type=folder, help="default: my-course")
    command.add_argument("--no-solutions", action="store_true", help="for handing out to a class")
    command.set_defaults(run=run_copy)

    command = commands.add_parser("reset", help="restore one file, and keep yours as a backup")
    command.add_argument("lesson", metavar="LESSON", help="such as 02 or exercises/02")
    command.add_argument("--dir", type=folder, help="the copy; default: my-course")
    command.set_defaults(run=run_reset)

    command = commands.add_parser("progress", help="show which exercises are done")
    command.add_argument("dir", metavar="DIR", nargs="?", type=folder, help="default: my-course")
    command.set_defaults(run=run_progress)

    command = commands.add_parser("explain", help="take a URL apart in the terminal")
    command.add_argument("url", metavar="URL")
    command.add_argument("--base", help="the URL that a relative one is resolved against")
    command.set_defaults(run=run_explain)

    command = commands.add_parser("compare", help="see what other people's parsers make of a URL")
    given = command.add_mutually_exclusive_group()
    given.add_argument("url", metavar="URL", nargs="?", help="default: a list on standard input")
    given.add_argument("--file", type=Path, help="a list of URLs, one a line")
    command.add_argument("--base", help="the URL that a relative one is resolved against")
    form = command.add_mutually_exclusive_group()
    form.add_argument("--json", dest="form", action="store_const", const="json")
    form.add_argument("--csv", dest="form", action="store_const", const="csv")
    command.set_defaults(run=run_compare, form="table")

    command = commands.add_parser("drill", help="print a sheet of questions, or its key")
    command.add_argument("topic", metavar="TOPIC", help="such as anatomy; a wrong one lists them")
    command.add_argument("--seed", type=int, default=1, help="the same seed gives the same sheet")
    command.add_argument("--count", type=int, default=10, help="how many questions")
    command.add_argument("--key", action="store_true", help="print the answers too")
    command.set_defaults(run=run_drill)

    command = commands.add_parser("site", help="build the course as a static web site")
    command.add_argument("dir", metavar="DIR", type=lambda text: folder(text, commands=()))
    command.add_argument("--notebooks", type=Path, help="a folder of your own adapted lessons")
    command.set_defaults(run=run_site)
    return parser


def run_open(arguments: argparse.Namespace) -> int:
    copy = refreshed_copy(arguments.dir or usual_folder())
    launch(copy.folder, copy.find("00"), arguments.port, open_browser=not arguments.no_browser)
    return 0


def run_copy(arguments: argparse.Namespace) -> int:
    refreshed_copy(arguments.dir or usual_folder(), arguments.no_solutions)
    return 0


def run_reset(arguments: argparse.Namespace) -> int:
    copy = Copy(arguments.dir or usual_folder(), source_folder())
    name = copy.find(arguments.lesson)
    backup = copy.reset(name)
    print(f"Restored {copy.folder / name}")
    if backup:
        print(f"Your version is kept as {backup}")
        print("If it is open in JupyterLab, choose File > Reload Notebook from Disk.")
    return 0


def run_progress(arguments: argparse.Namespace) -> int:
    from urllesson.practice.overview import progress

    place = (arguments.dir or usual_folder()).resolve()
    if (copy := enclosing_copy(place)) is None:
        raise ValueError(f"there is no copy of the course in {place}")
    print(progress(copy))
    return 0


def run_explain(arguments: argparse.Namespace) -> int:
    from urllesson.course.explain import explain

    report, parsed = explain(arguments.url, arguments.base)
    print(report)
    return 0 if parsed else 1


def run_compare(arguments: argparse.Namespace) -> int:
    from urllesson.course.compare import print_comparison

    print_comparison(arguments.url, arguments.file, arguments.base, arguments.form)
    return 0


def run_drill(arguments: argparse.Namespace) -> int:
    from urllesson.practice.drills import sheet

    print(sheet(arguments.topic, arguments.seed, arguments.count, key=arguments.key))
    return 0


def run_site(arguments: argparse.Namespace) -> int:
    from urllesson.course.site import build

    build(arguments.dir, arguments.notebooks or source_folder() / "notebooks")
    return 0


def refreshed_copy(place: Path, no_solutions: bool = False) -> Copy:
    copy = Copy(place, source_folder())
    if no_solutions:
        copy.withhold_solutions()
    outcomes = copy.refresh()
    print(f"Your copy of the course is in {copy.folder}")
    for name, outcome in outcomes.items():
        match outcome:
            case Outcome.ADDED | Outcome.UPDATED:
                print(f"  {outcome.name.lower()} {name}")
                continue
            case Outcome.KEPT_OLDER:
                print(f"  kept {name}: you changed it, and the course has a newer version.")
            case Outcome.KEPT_UNKNOWN:
                print(f"  kept {name}: it differs from the course's version.")
        print(f"    To get that one, with a backup of yours: {reset_command(copy, name)}")
    return copy


def usual_folder() -> Path:
    start = os.environ.get("URLLESSON_START")
    return Path(start).with_name("my-course") if start else default_folder(Path.cwd())


def reset_command(copy: Copy, name: str) -> str:
    """What this user would type, in this directory, to reset the file."""
    words = [*program(), "reset", copy.short_name(name)]
    if copy.folder != usual_folder().resolve():
        words += ["--dir", str(copy.folder)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def program() -> list[str]:
    """The words that started this program."""
    if start := os.environ.get("URLLESSON_START"):
        script = "start.py" if Path(start).parent == Path.cwd() else start
        return [shortest(os.environ["URLLESSON_PYTHON"]), script]
    if Path(sys.argv[0]).stem == "urllesson":
        return [shortest(sys.argv[0])]
    return [shortest(sys.executable), "-m", "urllesson"]


def shortest(executable: str) -> str:
    """A program's bare name if PATH leads to it, or else its path."""
    name = Path(executable).name
    found = shutil.which(name)
    return name if found and Path(found).parent == Path(executable).parent else executable


def folder(text: str, commands: Sequence[str] = (*COMMANDS, "help", "version")) -> Path:
    """A DIR argument. A new folder is refused if its name was probably meant as something else."""
    if not text.strip():
        raise argparse.ArgumentTypeError("the folder's name is empty")
    path = Path(text).expanduser()
    if path.exists():
        return path
    first = re.split(r"[/\\]", text)[0]
    near = difflib.get_close_matches(text.lower(), commands, cutoff=0.75)
    if ":" in first[2:] or "://" in text or re.search(r"\w\.\w{2,}$", first):
        problem = "looks like a URL, which the explain command takes"
    elif text.isdigit():
        problem = "looks like a lesson, which the reset command takes"
    elif first == text and any(abs(len(word) - len(text)) <= 1 for word in near):
        problem = f"looks like a mistyped command; the commands are {', '.join(COMMANDS)}"
    else:
        return path
    raise argparse.ArgumentTypeError(f"{text!r} {problem}. For a new folder, put ./ in front.")


def port(text: str) -> int:
    if not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)
