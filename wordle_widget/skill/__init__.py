"""Skill and luck over many games."""
