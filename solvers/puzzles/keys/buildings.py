"""Fixed buildings: the examples, and those on which each wrong rule gives a wrong answer."""

from solvers.core.grid import Board


def building(rows: str, keys: str = "") -> Board:
    return Board(tuple(rows.split()), toggles=keys)


EXAMPLES = {
    "tour": building("""
        ****************
        *....*.....*..$*
        ..a..A..$..B...*
        *....*.....*...*
        **.*****.***.c.*
        *...*.....**...*
        *.$.*.b...***C**
        *****.....*....*
        *$.d.D....*..$.*
        ****************
    """),
    "come-back": building("""
        *********
        *$.A....*
        ****.**.*
        .....*a.*
        *********
    """),
    "go-outside": building("""
        *********
        ..a*$..$*
        *..*....*
        *.$*....A
        *********
    """),
    "on-the-border": building("""
        $***a***
        *$*...$*
        *.******
        *.A..$.B
        *$******
    """),
    "one-key-many-doors": building("""
        *********
        *$*$*$*$*
        *A*A*B*A*
        ........*
        *********
    """, keys="a"),
    "locked-in": building("""
        ***********
        *$*b.*c.*$*
        *B**C**B***
        ..........*
        *.$********
        ***********
    """),
    "needless-key": building("""
        ***********
        ....A.$...*
        *.*******.*
        *.........*
        *.*********
        *........a*
        ***********
    """),
    "many-restarts": building("""
        ***************
        *$*f*e*d*c*b*a*
        *F*E*D*C*B*A*.*
        *.............*
        ..............*
        *.............*
        ***************
    """),
}  # fmt: skip

WITNESSES = {
    "border-door-no-entrance": building("*** A$* ***", keys="a"),
    "border-door-never-retried": building("**a A$* ***"),
    "border-key-no-entrance": building("*** a$* ***"),
    "border-key-not-taken": building("*a*** *.A$* *****"),
    "border-document-no-entrance": building("*** $$* ***"),
    "corner-document-twice": building("$* **"),
    "key-opens-unreached-doors": building("a*** *A$* ****"),
    "door-never-retried": building("***.* *$A.* ***.* *a..* *****"),
    "stops-on-item": building("***** ..$$* *****"),
    "one-entrance-only": building("$*$ ***"),
    "documents-recounted": building("**** $.a* ****"),
    "starting-keys-ignored": building("**** .A$* ****", keys="a"),
    "nothing-without-starting-keys": building("*** .$* ***"),
}

# A program's answers on these buildings tell which wrong rule it follows: no two rules give the
# same list of answers, in any of their variants.
CHOSEN = (
    building("*A** *$** **** *a** *b** $b** *A$* ****"),
    building("**a* $*.* **B* **$* **$* ****", keys="ab"),
    building("*** *$* *Aa $**"),
    building("*** $.* *$* *** *$A ***", keys="a"),
    building("*** *$* *A* a**"),
    WITNESSES["door-never-retried"],
    WITNESSES["documents-recounted"],
    building("******** ..$$.a$* *.****** *.A$**** ********"),
    building("******$ z.Z$*Y* *****$*"),
)
