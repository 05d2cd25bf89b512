"""Measuring a bot against every answer."""
