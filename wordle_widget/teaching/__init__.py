"""Scoring as steps and sentences, and a checker for a learner's own scorer."""
