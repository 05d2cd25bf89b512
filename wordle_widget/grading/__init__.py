"""A class's files: marking them by a lesson, and playing their bots, each in a process of its own.

`handed_in` finds the files, and `processes` runs a task on each. Inside a `pupil_process`,
`pupil_work` runs the file once, and the task is `marking` or `playing`. Afterwards `roster` and
`owners` say whose each file is, and `gradebook` and `feedback_pages` write the marks out.
"""
