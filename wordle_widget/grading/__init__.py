"""Marking a class's files by a lesson, and playing their bots, each file in a process of its own.

Start with `grade` or `tournament`. `handed_in` finds the files, and `processes` runs a task on
each. Inside a `pupil_process`, `pupil_work` runs the file once, and the task marks it (`marking`)
or plays its bot (`tournament`). Afterwards `roster` and `owners` say whose each file is, and
`gradebook` and `feedback_pages` write the marks out. docs/marking.md has the rules.
"""
