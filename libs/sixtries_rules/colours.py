"""How a word guess is coloured."""

WORD_LENGTH = 5  # unless the room chooses another
GREEN, YELLOW, GREY = "g", "y", "-"


def colours(guess: str, answer: str) -> str:
    """Greens claim their letters first; yellows then take what is left, from the left."""
    unclaimed = [wanted for typed, wanted in zip(guess, answer, strict=True) if typed != wanted]
    marks = []
    for typed, wanted in zip(guess, answer, strict=True):
        if typed == wanted:
            marks.append(GREEN)
        elif typed in unclaimed:
            unclaimed.remove(typed)
            marks.append(YELLOW)
        else:
            marks.append(GREY)
    return "".join(marks)
