"""Members, phases, deadlines and progress: decides, stores, then tells."""
