"""Parsing the result of one run from what the user copied out of their terminal, IDE or judge."""

import re

from solvers.check.trials import LONE_NUMBER, NUMBER, Ending, Execution, Input
from solvers.core.message import InputError, say

ENDINGS: dict[Ending, re.Pattern[str]] = {
    "timeout": re.compile(
        r"\bTLE\b|timed? ?out|time limit ex|시간 ?(?:제한 ?)?초과|무한 ?루프|∞", re.IGNORECASE
    ),
    "memory": re.compile(r"\bMLE\b|memory limit ex|메모리 ?(?:제한 ?)?초과", re.IGNORECASE),
    "flood": re.compile(r"\bOLE\b|output limit ex|출력 ?(?:제한 ?)?초과", re.IGNORECASE),
}
NEVER_RAN = re.compile(r"\bCE\b|compil\w{1,6} error|SyntaxError|컴파일 ?(?:에러|오류)", re.I)
CRASH = re.compile(
    r"\bRT?E\b|[a-z](?:Error|Exception)\b|\bSIG(?:SEGV|ABRT|FPE|BUS)\b"
    r"|(?i:run ?time error|traceback|crash|segm|segfault|core dump|abort|^ ?error ?$)"
    r"|런타임 ?(?:에러|오류)|^ ?(?:에러|오류) ?$",
    re.MULTILINE,
)
EXIT_STATUS = re.compile(
    r"(?:exit (?:code|status)|exited with code|return value|종료 코드)[ :=]{0,3}(-?[0-9]{1,12})",
    re.IGNORECASE,
)
STOPPED_BY_HAND = (-1, 130, 137, -1073741510)
LABELLED = re.compile(r"(?:#\d{1,4} |[^:=]{1,20}[:=]) ?(-?[0-9]{1,30})")


def result_in(pasted: str, boards: Input) -> Execution:
    """Parse pasted output, or raise InputError. A crash or timeout may be given in the judge's
    words, after any answers printed before it. Digits inside other text, such as a prompt or an
    address, are never taken for an answer."""
    alone = LONE_NUMBER.findall(pasted)
    so_far = "".join(f"{number}\n" for number in alone)
    if NEVER_RAN.search(pasted):
        raise InputError(say("rounds.never-ran"))
    if ending := next((name for name, words in ENDINGS.items() if words.search(pasted)), None):
        return Execution(so_far, ending)
    status = int(found[1]) if (found := EXIT_STATUS.search(pasted)) else 0
    if status not in STOPPED_BY_HAND and (status or CRASH.search(pasted)):
        return Execution(so_far, status=1, errors=pasted)

    lines = [line.strip() for line in pasted.splitlines() if not EXIT_STATUS.search(line)]
    words = " ".join(lines).replace(",", " ").split()
    labelled = [found[1] for line in lines if (found := LABELLED.fullmatch(line))]
    numbers = words if all(map(NUMBER.fullmatch, words)) else alone or labelled
    if status or len(numbers) != len(boards):
        raise InputError(say("rounds.count", n=len(boards), found=0 if status else len(numbers)))
    return Execution("\n".join(str(int(number)) for number in numbers))
