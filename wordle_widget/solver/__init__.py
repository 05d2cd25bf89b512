"""Best play, with its proof."""
