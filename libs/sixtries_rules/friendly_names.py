"""Generated player names. The words are model-labelled.

No adjective is about body, looks, wits or colour, and no animal is also an insult, a slur or slang,
so that any adjective can go with any animal.
"""

from collections.abc import Iterator
from hashlib import blake2b
from math import gcd

_ADJECTIVES = """
Agile Amazing Artful Bold Brave Breezy Calm Caring Cheerful Cheery Cosmic Creative Curious Daring
Dashing Dazzling Eager Epic Fearless Festive Friendly Gallant Generous Gentle Gleeful Graceful Happy
Helpful Heroic Honest Hopeful Jazzy Jolly Joyful Keen Kind Lively Loyal Lucky Lunar Magic Majestic
Merry Mighty Musical Nimble Noble Patient Peaceful Playful Plucky Radiant Splendid Starry Steady
Stellar Sunny Swift Trusty Valiant
"""
_ANIMALS = """
Alpaca Antelope Axolotl Badger Bison Bobcat Caribou Cheetah Condor Dolphin Dove Dragon Dragonfly
Eagle Egret Elk Falcon Finch Firefly Flamingo Gazelle Gecko Hawk Hedgehog Heron Ibex Ibis Impala
Jaguar Kangaroo Kestrel Koala Lark Leopard Lion Llama Lynx Marlin Meerkat Narwhal Ocelot Octopus
Oriole Osprey Otter Owl Panda Pelican Penguin Phoenix Puffin Puma Quokka Raven Reindeer Robin
Seahorse Sparrow Starfish Swan Tiger Toucan Wallaby Wolf Wren
"""
ADJECTIVES, ANIMALS = _ADJECTIVES.split(), _ANIMALS.split()


def friendly_names(seed: int) -> Iterator[str]:
    """Every name once. The first few dozen have no word in common."""
    adjectives, animals = _shuffled(ADJECTIVES, seed), _shuffled(ANIMALS, seed)
    count = len(adjectives) * len(animals)
    # Walking both lists in step meets the same pairs again after this many; then one is shifted.
    cycle = count // gcd(len(adjectives), len(animals))
    for number in range(count):
        animal = animals[(number + number // cycle) % len(animals)]
        yield f"{adjectives[number % len(adjectives)]} {animal}"


def _shuffled(words: list[str], seed: int) -> list[str]:
    return sorted(words, key=lambda word: blake2b(f"{seed} {word}".encode()).digest())
