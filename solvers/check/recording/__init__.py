"""Recording a program's indexing, and turning that into a run on the board."""
