"""Turning a code and its values into a sentence."""

import pytest

from solvers.core.message import say
from webapp.i18n.speaker import Speaker, merged_catalogue, printable

POLISH = r"""
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && n/10%10!=1 ? 1 : 2;\n"

msgid "moves"
msgid_plural "moves"
msgstr[0] "ruch"
msgstr[1] "ruchy"
msgstr[2] "ruchow"
"""
ENGLISH = r"""
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "cells"
msgid_plural "cells"
msgstr[0] "cell"
msgstr[1] "cells"
"""


def test_each_sentence_takes_its_plural_form_by_the_rule_of_its_own_file(tmp_path):
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    (tmp_path / "en.po").write_text(ENGLISH, encoding="utf-8")
    catalogue = merged_catalogue("pl", (tmp_path,))
    counts = (1, 2, 12, 22)
    assert [catalogue["moves"].template(n) for n in counts] == ["ruch", "ruchy", "ruchow", "ruchy"]
    assert [catalogue["cells"].template(n) for n in counts] == ["cell", "cells", "cells", "cells"]


@pytest.mark.parametrize(("n", "words"), [(0, "0 moves"), (1, "1 move"), (2, "2 moves")])
def test_the_value_n_chooses_the_form(n, words):
    assert Speaker("en")("reading.moves", n=n, cell=(0, 0)) == f"Read as {words} from (0, 0)."


def test_cells_are_parts_of_their_own_however_deep_they_lie():
    clauses = [say("keys.why.behind", door="A", cell=(-1, 4)), say("keys.why.no-key", key="a")]
    message = say("keys.remedy.out-of-reach", cell=(2, 3), clauses=clauses)
    parts = Speaker("en").sentence_parts(message)
    assert [part.value for part in parts if part.kind == "cell"] == [(2, 3), (-1, 4)]
    assert "".join(part.text for part in parts) == (
        "(2, 3) is out of reach: behind door A at (-1, 4); there is no a."
    )


def test_text_that_looks_like_a_cell_stays_text():
    parts = Speaker("en").sentence_parts(say("cli.bad-size", size="(1, 2)"))
    assert {part.kind for part in parts} == {"text"}


def test_a_sentence_that_opens_with_a_clause_gets_a_capital():
    message = say("note.clauses", clauses=[say("keys.why.walled-in")] * 2)
    assert Speaker("en").sentence(message) == "Walled in; walled in"


def test_a_notice_names_its_case():
    notice = say("notice.no-size", height=2, width=3, in_case=4)
    assert Speaker("en").sentence(notice).startswith("Case 4: There was no size line")


def test_users_text_cannot_steer_a_terminal():
    assert printable("a\x1b[2J\u202e") == "aU+001B[2JU+202E"
    assert "\x1b" not in Speaker("en")("input.unknown-puzzle", name="\x1b{known}", known="k")


def test_a_letter_that_opens_a_sentence_is_left_small():
    message = say("keys.search.door", cell=(1, 2), door="B", key="b")
    assert Speaker("ko").sentence(message).startswith("b 열쇠")
