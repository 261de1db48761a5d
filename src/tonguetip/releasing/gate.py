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
    surely_worse_on_old: bool = False

    @property
    def loss_on_old(self) -> float:
        return -self.figures.get("lead_on_old", 0)


@dataclass(frozen=True)
class Facts:
    """All that the gate knows. People's decisions have shipped before it is asked."""

    has_champion: bool = True
    has_history: bool = True
    withheld_text: bool = False  # the champion has some, and too little other text to be amended
    overruns: str = ""  # the budgets that the champion now breaks
    new_text: bool = True  # the challenger has learned text that the champion has not admitted
    judged: bool = False  # the same text and settings have been before the gate
    contest: Contest | None = None


@dataclass(frozen=True)
class Ruling:
    action: Action
    reason: str = ""
    figures: dict[str, float] = field(default_factory=dict)


SHIP, KEEP, NOTHING, CONTEST = Action
# The first case that holds decides.
CASES: list[tuple[Callable[[Facts], object], Action, str]] = [
    (lambda f: not f.has_history, SHIP, "The first release."),
    (lambda f: not f.has_champion, SHIP, "Rebuilt after a withdrawal."),
    (
        lambda f: f.withheld_text,
        SHIP,
        "So much of the champion's text was left out that it could not be made again.",
    ),
    (
        lambda f: f.overruns and not f.new_text,
        SHIP,
        "The champion is outside the budget now: {overruns}.",
    ),
    (lambda f: f.judged, NOTHING, ""),
    (lambda f: not f.contest, CONTEST, ""),
]

_SCORES = (
    "The challenger saves {challenger:.2f}% of key presses and the champion {champion:.2f}%, "
    "on {words:,} words that neither learned"
)
# If none of those holds, the contest decides in the same way.
CONTEST_CASES: list[tuple[Callable[[Contest], object], Action, str]] = [
    (lambda c: not c.figures, KEEP, "There is no test text that is new to both."),
    (
        lambda c: not c.surely_better and c.figures["challenger"] > c.figures["champion"],
        KEEP,
        f"{_SCORES}. That lead could be chance.",
    ),
    (lambda c: not c.surely_better, KEEP, f"{_SCORES}. It is no better."),
    (
        lambda c: c.surely_worse_on_old and c.loss_on_old > TOLERANCE,
        KEEP,
        _SCORES + ", but it loses {loss:.2f} points on the older text. Look at the newest sources.",
    ),
    (lambda c: True, SHIP, f"{_SCORES}. That lead is beyond chance."),
]


def decide(facts: Facts) -> Ruling:
    """Rule on a challenger by the first case that holds."""
    for holds, action, reason in CASES:
        if holds(facts):
            return Ruling(action, reason.format(overruns=facts.overruns))
    contest = facts.contest
    assert contest
    action, reason = next(case[1:] for case in CONTEST_CASES if case[0](contest))
    reason = reason.format(**contest.figures, loss=contest.loss_on_old)
    return Ruling(action, reason, contest.figures)
