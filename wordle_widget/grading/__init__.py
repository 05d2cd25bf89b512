"""A class's files: marking their scorers, and playing their bots, each in a process of its own.

`handed_in` finds the files, and `processes` runs a task on each. Inside a `pupil_process`,
`pupil_work` runs the file, and the task is `marking` or `playing`.
"""
