"""A program's answers to a report: hunt for a failing input, shrink it, and name its cause.

The engine runs no program and reads no clock. `engine.check` asks for inputs to be run and is told
the results, so the command line, the page and the tests are each a small driver of it.
"""
