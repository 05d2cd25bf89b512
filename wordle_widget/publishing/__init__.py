"""Handing notebooks to a class: as files, or as a site that needs no install."""
