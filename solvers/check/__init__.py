"""Checking a learner's program: find an input that it fails, shrink that, and name the cause.

The engine runs no program and reads no clock. `engine.check` is a generator that yields inputs to
run and is sent the results. The command line, the page and the tests each have a small driver that
does the running.
"""
