"""The gate: whether a challenger replaces the champion. It reads no file and changes none."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

TOLERANCE = 0.3  # points of keys saved that the older text may lose to the newer


class Action(Enum):
    SHIP = auto()
    KEEP = auto()  # the champion stays, and the history says why
    NOTHING = auto()  # there is nothing new to decide
    CONTEST = auto()  # type the test text with both, and ask again


@dataclass(frozen=True)
class Contest:
    """How the two held-out fits typed the test text that neither learned."""

    # `challenger` and `champion` in % of keys saved, `words`, `lead_on_old` and `lead_on_new`
    figures: dict[str, float] = field(default_factory=dict)
    surely_better: bool = False
    surely_worse: bool = False
    surely_worse_on_old: bool = False

    @property
    def loss_on_old(self) -> float:
        return -self.figures.get("lead_on_old", 0)


@dataclass(frozen=True)
class Facts:
    """All that the gate knows. Each `new_` fact compares the challenger with the champion."""

    has_champion: bool = True
    has_history: bool = True
    withheld_text: bool = False  # the champion learned text that is now excluded or private
    new_consent: bool = False
    new_spelling: bool = False
    new_model: bool = True
    new_packaging: bool = False
    new_code: bool = False
    overruns: str = ""  # the budgets that the champion now breaks
    rolled_back: bool = False  # the challenger is what a rollback undid
    lost_before: bool = False  # to this same champion
    contest: Contest | None = None


@dataclass(frozen=True)
class Ruling:
    action: Action
    reason: str = ""
    figures: dict[str, float] = field(default_factory=dict)


SHIP, KEEP, NOTHING, CONTEST = Action
_CONSENT = "A source's consent has changed."
# The first case that holds decides. People's wishes about their text come before a rollback.
CASES: list[tuple[Callable[[Facts], object], Action, str]] = [
    (lambda f: not f.has_history, SHIP, "The first release."),
    (lambda f: not f.has_champion, SHIP, "Rebuilt after a withdrawal."),
    (lambda f: f.withheld_text and f.new_consent, SHIP, _CONSENT),
    (
        lambda f: f.withheld_text,
        SHIP,
        "The champion learned text that has since been excluded or corrected.",
    ),
    (lambda f: f.rolled_back, NOTHING, ""),
    (lambda f: f.new_consent, SHIP, _CONSENT),
    (lambda f: f.new_spelling, SHIP, "The orthography or the cleaning has changed."),
    (lambda f: f.overruns, SHIP, "The champion is outside the budget now: {overruns}."),
    (
        lambda f: not f.new_model and f.new_packaging,
        SHIP,
        "The block list, layout, translations or credit have changed.",
    ),
    (lambda f: not f.new_model and f.new_code, SHIP, "Tonguetip has changed."),
    (lambda f: not f.new_model or f.lost_before, NOTHING, ""),
    (lambda f: not f.contest, CONTEST, ""),
]

_SCORES = (
    "The challenger saves {challenger:.2f}% of key presses and the champion {champion:.2f}%, "
    "on {words:,} words that neither learned"
)
# If none of those holds, the contest decides in the same way.
CONTEST_CASES: list[tuple[Callable[[Facts, Contest], object], Action, str]] = [
    (lambda f, c: not c.figures, KEEP, "There is no test text that is new to both."),
    (
        lambda f, c: f.new_code and not c.surely_worse,
        SHIP,
        f"{_SCORES}. It is no worse, and Tonguetip has changed.",
    ),
    (
        lambda f, c: not c.surely_better and c.figures["challenger"] > c.figures["champion"],
        KEEP,
        f"{_SCORES}. That lead could be chance.",
    ),
    (lambda f, c: not c.surely_better, KEEP, f"{_SCORES}. It is no better."),
    (
        lambda f, c: c.surely_worse_on_old and c.loss_on_old > TOLERANCE,
        KEEP,
        _SCORES + ", but it loses {loss:.2f} points on the older text. Look at the newest sources.",
    ),
    (lambda f, c: True, SHIP, f"{_SCORES}. That lead is beyond chance."),
]


def decide(facts: Facts) -> Ruling:
    """Rule on a challenger by the first case that holds."""
    for holds, action, reason in CASES:
        if holds(facts):
            return Ruling(action, reason.format(overruns=facts.overruns))
    contest = facts.contest
    assert contest
    action, reason = next(case[1:] for case in CONTEST_CASES if case[0](facts, contest))
    reason = reason.format(**contest.figures, loss=contest.loss_on_old)
    return Ruling(action, reason, contest.figures)
