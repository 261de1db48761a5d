"""The gate's cases. tests/pipeline/test_promotion.py has it rule on real candidates."""

import pytest

from tonguetip.releasing import gate
from tonguetip.releasing.gate import CONTEST, KEEP, NOTHING, SHIP, Contest, Facts


def contest(lead, on_old=0.0, **sure):
    figures = {"challenger": 50 + lead, "champion": 50, "words": 1000, "lead_on_old": on_old}
    return Contest(figures, **sure)


CASES = [
    (Facts(has_champion=False, has_history=False), SHIP, "first release"),
    (Facts(has_champion=False), SHIP, "after a withdrawal"),
    (Facts(withheld_text=True, judged=True), SHIP, "could not be made again"),
    (Facts(overruns="it is 4 MB", new_text=False), SHIP, "outside the budget now: it is 4 MB."),
    (Facts(overruns="it is 4 MB"), CONTEST, ""),
    (Facts(judged=True), NOTHING, ""),
    (Facts(), CONTEST, ""),
    (Facts(contest=Contest()), KEEP, "no test text"),
    (Facts(contest=contest(0.1)), KEEP, "could be chance"),
    (Facts(contest=contest(0)), KEEP, "no better"),
    (
        Facts(contest=contest(2, -0.5, surely_better=True, surely_worse_on_old=True)),
        KEEP,
        "loses 0.50 points on the older text",
    ),
    (Facts(contest=contest(2, -0.2, surely_better=True, surely_worse_on_old=True)), SHIP, "beyond"),
    (Facts(contest=contest(2, -0.5, surely_better=True)), SHIP, "saves 52.00% of key presses"),
]


@pytest.mark.parametrize(("facts", "action", "reason"), CASES)
def test_the_ruling(facts, action, reason):
    ruling = gate.decide(facts)
    assert (ruling.action, reason in ruling.reason) == (action, True)


def test_every_case_of_the_gate_is_reached():
    def first(cases, *given):
        return next((i for i, case in enumerate(cases) if case[0](*given)), None)

    contests = [facts for facts, _, _ in CASES if first(gate.CASES, facts) is None]
    assert {first(gate.CASES, facts) for facts, _, _ in CASES} == {*range(len(gate.CASES)), None}
    reached = {first(gate.CONTEST_CASES, facts.contest) for facts in contests}
    assert reached == set(range(len(gate.CONTEST_CASES)))
