"""Word lists, the draw of answers, definitions and the game review."""
