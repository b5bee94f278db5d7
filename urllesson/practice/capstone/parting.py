"""Where a student's run parts from the teaching parser's.

Two right machines may use other states, or store a component sooner or later, so routes are not
compared. They part where a component that ends up wrong leaves the other machine's way for good.
"""

from collections import Counter
from typing import Any, NamedTuple

from ...parser import Step, Trace
from ..attempts import same
from .machine import MOST_READS, Parts


class Parting(NamedTuple):
    mine: Step
    theirs: Step
    reason: str


def parting(mine: Trace, theirs: Trace, ending: str, components: tuple[str, ...]) -> Parting | None:
    last = mine.steps[-1]
    if ending == "endless":
        step = turning_back(mine)
        reason = "this step sends yours back to where it has been, and it never gets out"
        return Parting(step, beside(step, theirs), reason)
    if ending == "crashed":
        return Parting(last, beside(last, theirs), "yours raises an error")
    if ending == "refused":
        reason = "only yours refuses"
        return None if theirs.failure else Parting(last, beside(last, theirs), reason)
    if theirs.failure:
        step = theirs.steps[-1]
        return Parting(beside(step, mine), step, "only the teaching parser refuses")
    found = filter(None, (parting_over(name, mine, theirs) for name in components))
    first = min(found, key=lambda each: each.mine.index, default=None)
    if first and first.mine is last and ending == "unwritten":
        return Parting(last, beside(last, theirs), "yours reaches a state that is not written")
    return first and (lost_character(mine, theirs, first.mine) or first)


def at_hand_over(step: Step, theirs: Trace) -> Parting:
    return Parting(step, beside(step, theirs), "yours hands over to the next state wrongly")


def lost_character(mine: Trace, theirs: Trace, storing: Step) -> Parting | None:
    """A character that a state let go, though it keeps others and the teaching parser keeps it."""
    kept, wanted = buffering(mine, storing.state), buffering(theirs, storing.state)
    for step in mine.steps[: storing.index]:
        if kept and step.state == storing.state and step.pointer in wanted.keys() - kept.keys():
            return Parting(step, wanted[step.pointer], "only the teaching parser keeps a character")
    return None


def buffering(trace: Trace, state: str) -> dict[int, Step]:
    """A state's steps that made the buffer grow, by position."""
    sizes = [0, *(len(str(step.variables["buffer"])) for step in trace.steps)]
    grew = (step for step in trace.steps if sizes[step.index + 1] > sizes[step.index])
    return {step.pointer: step for step in grew if step.state == state}


def parting_over(name: str, mine: Trace, theirs: Trace) -> Parting | None:
    my_values, their_values = values(name, mine), values(name, theirs)
    if same(my_values[-1], their_values[-1]):
        return None
    my_step = astray(mine, my_values, their_values)
    their_step = astray(theirs, their_values, my_values)
    if my_step:
        reason = f"yours stores a {name} that the teaching parser does not"
        level = beside(my_step, theirs)
        # If the other does this job elsewhere, or did it earlier, that is the step to show.
        if their_step and (level.state != my_step.state or their_step.index < level.index):
            return Parting(my_step, their_step, reason)
        return Parting(my_step, level, reason)
    their_step = their_step or theirs.steps[settled(their_values) - 1]
    reason = f"the teaching parser makes a change to the {name} that yours does not"
    return Parting(beside(their_step, mine), their_step, reason)


def values(name: str, trace: Trace) -> list[Any]:
    """A component before the first step, and after each one."""
    return [getattr(Parts(), name), *(step.variables[name] for step in trace.steps)]


def settled(history: list[Any]) -> int:
    """Where the last value arrived."""
    return max((n for n in range(1, len(history)) if history[n] != history[n - 1]), default=0)


def astray(trace: Trace, own: list[Any], other: list[Any]) -> Step | None:
    """The step after which a value is never again one that the other has, or is building up."""

    def on_the_way(value: object) -> bool:
        growing = isinstance(value, str) and isinstance(other[-1], str)
        return value in other or (growing and other[-1].startswith(value))

    agreed = max(index for index, value in enumerate(own) if on_the_way(value))
    return trace.steps[agreed] if agreed < len(trace.steps) else None


def beside(step: Step, other: Trace) -> Step:
    """The other machine's last step at that place in the input, in the same state if it can be."""
    reached = [each for each in other.steps if each.pointer <= step.pointer]
    return max(reached, key=lambda each: (each.pointer, each.state == step.state, each.index))


def turning_back(trace: Trace) -> Step:
    """The step that closes the first lap of an endless loop."""
    places = [(step.state, step.pointer) for step in trace.steps]
    counts = Counter(places)
    often = min(MOST_READS // 4, max(counts.values()))
    for index, place in enumerate(places):
        if counts[place] >= often and place in places[:index]:
            return trace.steps[index - 1]
    return trace.steps[-1]
