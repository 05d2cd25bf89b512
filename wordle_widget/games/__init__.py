"""Games with no widget: their secrets, dailies, challenges, spelling lists and records."""
