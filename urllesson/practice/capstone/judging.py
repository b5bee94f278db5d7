"""Judging a stage by the components that come out. All of this runs apart from the kernel."""

from dataclasses import dataclass
from difflib import get_close_matches

from ...parser.sentences import EOF
from ..attempts import Attempt, Frames, attempt, frames_of, same
from ..isolation import trying
from ..verdicts import Verdict
from .cases import STAGES, Case, Result, all_cases, expected, shrunk
from .machine import MOST_READS, Machine, Run, States

NUMBERS = {name: number for number, name in enumerate(STAGES, 1)}
STAGE_OF = {state: NUMBERS[name] for name, stage in STAGES.items() for state in stage.states}


def held(m: Machine, components: tuple[str, ...]) -> Result:
    return {name: getattr(m, name) for name in components}


@dataclass
class Trial:
    case: Case
    run: Run
    wanted: Result
    got: Result

    @property
    def passed(self) -> bool:
        return self.run.ending not in ("crashed", "endless") and same(self.got, self.wanted)


def trial(name: str, states: States, case: Case) -> Trial:
    """A machine that reaches a later stage's state with the right results is stopped there.

    So a later stage, however unfinished, cannot spoil this one.
    """
    components, number = STAGES[name].components, NUMBERS[name]
    wanted = expected(case, components)
    trying(str(case))
    run = Run.start(*case).drive(
        states,
        done=lambda m: STAGE_OF.get(m.state, 0) > number and same(held(m, components), wanted),
    )
    return Trial(case, run, wanted, None if run.ending == "refused" else held(run.m, components))


@dataclass
class Marking:
    """One stage, tried on all of its cases."""

    name: str
    states: States

    def __post_init__(self) -> None:
        self.trials = [trial(self.name, self.states, case) for case in all_cases(self.name)]
        self.failures = [each for each in self.trials if not each.passed]

    def waits_at(self) -> str | None:
        """The blank state that shows this stage to be not attempted, if it is."""
        if any(each.run.worked & set(STAGES[self.name].states) for each in self.trials):
            return None
        blanks = (each.run.m.state for each in self.failures if each.run.ending == "unwritten")
        return next((s for s in blanks if 0 < STAGE_OF.get(s, 0) <= NUMBERS[self.name]), None)

    def smallest_failure(self) -> Trial:
        def fails(case: Case) -> bool:
            return not trial(self.name, self.states, case).passed

        return trial(self.name, self.states, shrunk(self.name, self.failures[0].case, fails))


def judge_stage(states: States, name: str) -> tuple[Verdict, Frames]:
    marking = Marking(name, states)
    total, wrong = len(marking.trials), len(marking.failures)
    if not wrong:
        return Verdict("passed", f"Right on all {total} inputs."), []
    if blank := marking.waits_at():
        earlier = STAGE_OF[blank] < NUMBERS[name]
        return Verdict("not attempted", f"Stage {STAGE_OF[blank]} comes first." * earlier), []

    failure = marking.smallest_failure()
    wanted, got = differences(failure)
    score = f"Right on {total - wrong} of {total} inputs. This is the smallest that fails."
    verdict = Verdict(
        "failed",
        f"{score} {complaint(failure, states)}".strip(),
        call=str(failure.case),
        expected=wanted,
        got=got,
        belief=likely_belief(name, failure),
    )
    return verdict, frames_of(failure.run.error)


def differences(failure: Trial) -> tuple[str, str | None]:
    """What was expected and what came out, leaving out the components that agree."""
    wanted, got, run = failure.wanted, failure.got, failure.run
    names = list(wanted or got or ())
    if wanted and got and run.ending not in ("crashed", "endless"):
        names = [name for name in names if not same(wanted[name], got[name])]
    else:
        names = [name for name in names if (wanted or got or {})[name]]

    def listed(result: Result) -> str:
        if result is None:
            return "raises ValueError"
        return ", ".join(f"{name}={result[name]!r}" for name in names) or "no error"

    if run.error:
        return listed(wanted), str(Attempt(error=run.error))
    return listed(wanted), None if run.ending == "endless" else listed(got)


def complaint(failure: Trial, states: States) -> str:
    """The words for a slip in driving the machine, as opposed to a slip about URLs."""
    run, state = failure.run, failure.run.m.state
    if run.ending == "endless":
        return (
            f"Your machine goes round for ever: it read position {run.m.pointer} {MOST_READS} "
            f"times, and was stopped in `{state}`. Look for a `reread` or `rewind` that leads back."
        )
    if run.ending == "crashed":
        return "Your machine raised an error, and only a `ValueError` counts as a refusal."
    if run.returned:
        return "The loop ignores what a state returns. To change state, call `m.go(name)`."
    if run.ending == "unwritten" and state not in STAGE_OF and state != "other scheme":
        near = get_close_matches(state, [*STAGE_OF, *states], n=1)
        guess = f" Did you mean `{near[0]}`?" if near and near[0] != state else ""
        return f"Your machine went to `{state}`, and `states` has no code for that.{guess}"
    if run.ending == "unwritten":
        return f"Your machine stopped at `{state}`, which is not written."
    return ""


def likely_belief(name: str, failure: Trial) -> str | None:
    if failure.run.ending in ("crashed", "endless"):
        return None
    if EOF in repr(failure.got).replace("%20", " "):
        return "You keep `EOF` as if it were a character. Test for it first."
    evidence = (failure.case.text, failure.wanted, failure.got)
    beliefs = STAGES[name].beliefs.items()
    return next((sentence for sentence, fits in beliefs if attempt(fits, evidence).value), None)
