"""start.py, in a checkout of its own. Virtual environments are real; pip is a stand-in."""

import ast
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

START = Path(__file__).parents[1] / "start.py"
LAB = ["one>=1,<2", "two>=2,<3", "three>=3,<4"]
PYPROJECT = f"[project.optional-dependencies]\nlab = {LAB}\n".encode()


class Checkout:
    def __init__(self, folder, monkeypatch):
        self.folder, self.monkeypatch = folder, monkeypatch
        self.installs = []
        self.lab_installs = []

    def start(self, *arguments, pip=0, broken=(), lab_pip=1):
        """Return what would be run. `pip` is pip's exit status, or KeyboardInterrupt.

        `lab_pip` is the same, for a call that asks for one of the lab's `broken` packages.
        """
        start = runpy.run_path(self.folder / "start.py")["main"].__globals__
        real_run = subprocess.run

        def run_without_pip(command, **options):
            return real_run(command + ["--without-pip"] * ("venv" in command), **options)

        def install(command, **_):
            if "--editable" not in command:
                self.lab_installs.append(asked := [word for word in command if word in LAB])
                if lab_pip is KeyboardInterrupt:
                    raise lab_pip
                return lab_pip if set(asked) & set(broken) else 0
            self.installs.append(command[-1])
            if pip is KeyboardInterrupt:
                raise pip
            if pip:
                return pip
            [site] = start["ENV"].rglob("site-packages")
            (site / "urllesson-0.dist-info").mkdir(exist_ok=True)
            (site / "urllesson-0.dist-info/METADATA").write_bytes(b"Version: 0")
            (site / "_editable_impl_urllesson.pth").write_bytes(bytes(self.folder))
            return 0

        with self.monkeypatch.context() as patch:
            patch.setattr(subprocess, "run", run_without_pip)
            patch.setattr(subprocess, "call", install)
            patch.setattr(os, "environ", os.environ.copy())
            patch.chdir(self.folder.parent)
            start["hand_over"] = lambda module, words: (module, words, Path.cwd())
            self.python = start["PYTHON"]
            return start["main"](list(arguments))


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    folder = tmp_path / "my café"
    folder.mkdir()
    shutil.copy(START, folder)
    (folder / "pyproject.toml").write_bytes(PYPROJECT)
    return Checkout(folder, monkeypatch)


def test_an_old_python_gets_one_line(monkeypatch):
    ast.parse(START.read_bytes(), feature_version=(3, 6))
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:
        patch.setattr(sys, "version_info", (3, 10, 12))
        runpy.run_path(START)
    [line] = stop.value.code.splitlines()
    assert "needs Python 3.11" in line


def test_only_the_first_start_installs(checkout, tmp_path):
    assert checkout.start() == ("urllesson", [], tmp_path)
    assert checkout.start("reset", "02") == ("urllesson", ["reset", "02"], tmp_path)
    assert checkout.installs == ["."]
    assert checkout.lab_installs == [LAB]


def test_a_lab_package_that_fails_costs_only_itself_and_is_not_tried_again(checkout, capsys):
    assert checkout.start(broken=[LAB[1]])[0] == "urllesson"
    assert f"without {LAB[1]};" in capsys.readouterr().err
    checkout.start()
    assert checkout.lab_installs == [LAB, *([one] for one in LAB)]
    (checkout.folder / ".urllesson-env/lab.stamp").unlink()
    checkout.start()
    assert (checkout.installs, checkout.lab_installs[4:]) == (["."], [LAB])


def test_an_interrupted_lab_install_is_finished_by_the_next_start(checkout):
    with pytest.raises(KeyboardInterrupt):
        checkout.start(lab_pip=KeyboardInterrupt)
    checkout.start()
    assert (checkout.installs, checkout.lab_installs) == (["."], [LAB, LAB])


def test_tests_run_from_the_checkout(checkout):
    for _ in range(2):
        assert checkout.start("test", "-q") == ("pytest", ["-q"], checkout.folder)
    assert checkout.installs == [".", ".[test]"]


@pytest.mark.parametrize("failure", [1, KeyboardInterrupt])
def test_an_unfinished_install_is_done_again_from_nothing(checkout, failure):
    with pytest.raises((SystemExit, KeyboardInterrupt)):
        checkout.start(pip=failure)
    leftover = checkout.python.with_name("half-written")
    leftover.touch()
    checkout.start()
    assert checkout.installs == [".", "."]
    assert not leftover.exists()


@pytest.mark.parametrize("failure", [1, KeyboardInterrupt])
def test_failing_to_get_the_test_tools_leaves_the_course_working(checkout, failure):
    checkout.start()
    with pytest.raises((SystemExit, KeyboardInterrupt)):
        checkout.start("test", pip=failure)
    checkout.start()
    assert checkout.installs == [".", ".[test]"]


def test_new_requirements_a_move_and_a_lost_python_each_reinstall(checkout, tmp_path):
    checkout.start()
    (checkout.folder / "pyproject.toml").write_bytes(PYPROJECT + b"# changed")
    checkout.start()
    checkout.folder = checkout.folder.rename(tmp_path / "moved")
    checkout.start()
    checkout.python.unlink()
    checkout.start()
    assert checkout.installs == ["."] * 4
    assert checkout.lab_installs == [LAB] * 4


def test_the_checkout_is_importable_in_any_locale(checkout):
    (checkout.folder / "in_the_checkout.py").touch()
    checkout.start()
    command = [checkout.python, "-I", "-c", "import in_the_checkout"]
    subprocess.run(command, env=os.environ | {"LC_ALL": "C"}, check=True)


def test_arguments_exit_status_and_place_are_handed_over(checkout, tmp_path):
    checkout.start()
    (checkout.folder / "urllesson.py").write_bytes(
        b"import os, sys; print(sys.argv[1:], ascii(os.environ['URLLESSON_START'])); sys.exit(7)"
    )
    (tmp_path / "urllesson.py").write_bytes(b"raise SystemExit('from the working directory')")
    script, words = checkout.folder / "start.py", ["explain", "http://example.com/?a b&c"]
    result = subprocess.run(
        [sys.executable, script, *words], cwd=tmp_path, capture_output=True, text=True
    )
    assert (result.returncode, result.stdout) == (7, f"{words} {str(script)!a}\n")


def test_a_second_start_waits_for_the_first_install(checkout):
    checkout.start()
    start = runpy.run_path(checkout.folder / "start.py")
    (checkout.folder / "urllesson.py").touch()
    stamp = start["stamp"]("course")
    with start["LOCK"].open("ab") as lock:
        assert start["try_lock"](lock.fileno())
        stamp.unlink()
        second = subprocess.Popen([sys.executable, start["START"]], stderr=subprocess.PIPE)
        assert second.stderr.readline().startswith(b"Waiting")
        stamp.write_bytes(start["fingerprint"]())
    assert (second.communicate(timeout=90)[1], second.returncode) == (b"", 0)
