"""Recording a program's array accesses, and working out from them what it did on the board."""
