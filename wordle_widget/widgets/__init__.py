"""Thin anywidget adapters between the rules and the views in js/."""
