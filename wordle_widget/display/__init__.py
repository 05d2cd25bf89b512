"""Showing plain data as static HTML, SVG, text and progress bars. It knows no game rules."""
