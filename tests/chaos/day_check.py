"""An open game's days, which count from its start whatever outages there are."""

DAY_SECONDS = 2
CLOCK_SLACK = 0.002


def _start(settings, deadline):
    return deadline - settings["days"] * DAY_SECONDS


def wrong_unlock(room, now):
    """An unlock that was doubled, early or put off shows as a count that does not fit its time."""
    if not room.get("unlocked"):
        return None
    settings, unlocked = room["settings"], room["unlocked"]
    days = -(-unlocked // settings["per_day"])
    next_day = _start(settings, room["ends_at"] / 1000) + days * DAY_SECONDS
    due = round(next_day * 1000) if unlocked < settings["puzzles"] else None
    if now < next_day - DAY_SECONDS - CLOCK_SLACK:
        return f"{unlocked} puzzles are unlocked before their day"
    if room.get("opens_at") != due:
        return f"with {unlocked} puzzles unlocked, more open at {room.get('opens_at')}, not {due}"
    return None


def untimely_moves(match):
    """Yields each accepted move that came before its puzzle's day or after the deadline."""
    if not (deadline := match.deadlines.get((0, "playing"))):
        return  # the whole game passed in an outage
    start, per_day = _start(match.settings, deadline), match.settings["per_day"]
    for player, moves in match.moves.items():
        for move in moves:
            unlock = start + (per_day and move.body["round"] // per_day) * DAY_SECONDS
            if move.answered_at < unlock - CLOCK_SLACK or move.sent_at > deadline + CLOCK_SLACK:
                yield f"{player}'s {move.body} was accepted while its puzzle was not open"
