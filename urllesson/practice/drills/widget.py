"""A drill in a notebook: type an answer, read the verdict, and go on."""

from html import escape
from itertools import islice

import anywidget
import ipywidgets
import traitlets

from ...views import markup
from ...views.payload import to_json
from ...views.static_form import WithStaticForm
from ...views.stepper import PlayerWidget
from .questions import SYNONYMS, Question
from .sheets import questions, sheet

STATIC_QUESTIONS = 3


class AnswerBox(anywidget.AnyWidget):
    _esm = markup.read_static("answer_box.js")
    marked = traitlets.Bool().tag(sync=True)


class Drill(WithStaticForm):
    def __init__(self, topic: str, seed: int, static_seed: int) -> None:
        self.topic, self.seed = topic, seed
        self.static = static_form(topic, static_seed)
        self.questions = questions(topic, seed)
        self.number = self.right = self.tried = 0
        self.prompt, self.verdict = ipywidgets.HTML(), ipywidgets.HTML()
        self.box, self.player = AnswerBox(), ipywidgets.VBox()
        super().__init__([self.prompt, self.box, self.verdict, self.player])
        self.add_class("ul-live").add_class("ul-drill")
        self.box.on_msg(lambda _box, message, _buffers: self.on_press(**message))
        self.next_question()

    def on_press(self, press: str, text: str = "") -> None:
        if self.box.marked and press == "forward":
            self.next_question()
        elif self.box.marked:
            self.step_through()
        elif press == "reveal":
            self.mark(None)
        elif text.strip():
            self.mark(text)
        else:
            self.verdict.value = markup.block("verdict", "<p>Type an answer first.</p>")

    def next_question(self) -> None:
        self.question, self.box.marked = next(self.questions), False
        self.number += 1
        heading = f"Drill: {self.topic} · seed {self.seed} · question {self.number}"
        self.prompt.value = card(f'<p class="ul-caption">{heading}</p>{asked(self.question)}')
        self.verdict.value = ""
        self.close_player()

    def mark(self, answer: str | None) -> None:
        """None is for a student who only asks to see the answer."""
        self.box.marked = True
        heading, tone = "", ""
        if answer is not None:
            right = self.question.accepts(answer)
            self.right, self.tried = self.right + right, self.tried + 1
            heading, tone = ("✓ Right.", " ul-right") if right else ("✕ Not that.", " ul-wrong")
        tally = f"{self.right} of {self.tried} right so far. " * bool(self.tried)
        html = answered(self.question, f"<b>{heading}</b> ")
        html += f'<p class="ul-caption">{tally}Enter in the box gives the next question.</p>'
        self.verdict.value = markup.block(f"verdict{tone}", html)

    def step_through(self) -> None:
        if not self.player.children:
            self.player.children = [PlayerWidget(trace=to_json(self.question.trace))]

    def close_player(self) -> None:
        shown, self.player.children = self.player.children, []
        for widget in shown:
            widget.close()


def static_form(topic: str, seed: int) -> markup.Display:
    """A few questions, each with its answer folded away."""
    html = "".join(
        card(f"{asked(q)}<details><summary>Answer</summary>{answered(q)}</details>")
        for q in islice(questions(topic, seed), STATIC_QUESTIONS)
    )
    return markup.Display(sheet(topic, seed, STATIC_QUESTIONS), html)


def card(html: str) -> str:
    return markup.block("quiz ul-question", html, css="drill.css")


def asked(question: Question) -> str:
    given = markup.table(
        f"<th>{escape(name)}</th><td>{markup.code(text)}</td>"
        for name, text in question.given.items()
    )
    aid = f'<p class="ul-caption">{markup.prose(question.aid)}</p>' * bool(question.aid)
    return f"<p>{markup.prose(question.ask)}</p>{given}{aid}"


def answered(question: Question, heading: str = "") -> str:
    key = f"<i>{question.key}</i>" if question.key in SYNONYMS else markup.code(question.key)
    reasons = "".join(f"<p>{markup.sentence(sentence)}</p>" for sentence in question.why)
    return f"<p>{heading}The answer is {key}.</p>{reasons}"
