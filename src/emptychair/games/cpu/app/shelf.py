"""The player's own decks in the library, and what the deck editor asks of Python."""

from dataclasses import dataclass, replace

from emptychair.core.checking import Json, dump, load
from emptychair.core.errors import Refusal
from emptychair.core.forms import Choice, Editor, Form, Option
from emptychair.core.game import Library, Shelf
from emptychair.games.cpu import deck_files
from emptychair.games.cpu.decks import MOST_CARDS, Behavior, built_in, spelling
from emptychair.games.cpu.drafts import Draft, editor_aids
from emptychair.games.cpu.entry import SHELF
from emptychair.games.cpu.review import review
from emptychair.games.cpu.typed import read_cards


def size(deck: Behavior) -> str:
    cards = f"{len(deck.cards)} card{'s' * (len(deck.cards) != 1)}"
    return (f"{cards} so far" if deck.cards else "No cards yet") if deck.partial else cards


def describe(deck: Behavior) -> str:
    return " ".join(filter(None, [f"{size(deck)}.", deck.label]))


def deck_choice(library: Library, present: Behavior | None) -> Choice:
    """The player's decks come first, and hide a built-in one of the same name."""
    own: list[Behavior] = library(SHELF)
    names = [spelling(deck.name or "") for deck in own]
    decks = own + [deck for deck in built_in().values() if spelling(deck.name or "") not in names]
    options = [Option(dump(deck), deck.name or "CPU", describe(deck)) for deck in decks]
    if present and present not in decks:
        options.insert(0, Option(dump(present), f"{present.name or 'CPU'}, as it is now", describe(present)))
    return Choice("deck", "Legend", options, dump(present or decks[0]), shelf=SHELF)


def deck_form(title: str, deck: Behavior, *, renames: bool) -> Form:
    given = editor_aids(Behavior()) | {"renames": renames}
    return Form(title, [Editor("deck", "", "Deck", dump(Draft.of(deck)), given)])


def _library_form(_: Library, deck: Behavior | None) -> Form:
    return deck_form("Behavior deck", deck or Behavior(partial=True), renames=True)


@dataclass(slots=True)
class _Values:
    deck: Draft


def _read(values: Json) -> Behavior:
    deck = load(_Values, values).deck.read()
    if not deck.name:
        raise Refusal("The deck has no name.", "Give it its Legend's name.")
    return deck_files.playable(deck)


def merge(stored: Behavior, played: Behavior) -> Behavior:
    """An old game may know less than the library does, so only a whole deck replaces what is there."""
    cards = stored.cards | played.cards
    if not played.partial or len(cards) > MOST_CARDS:
        return played
    return replace(
        played,
        cards=cards,
        partial=stored.partial or cards.keys() != stored.cards.keys(),
        plan=played.plan or stored.plan,
        specials=played.specials or stored.specials,
        ultimate=stored.ultimate if played.ultimate == Behavior().ultimate else played.ultimate,
    )


def paste(deck: Draft, text: str) -> Draft:
    """The draft with the pasted cards added. An exported deck brings its name, Plan and the rest."""
    so_far = deck.read()
    if not deck_files.is_yaml(text):
        return Draft.of(read_cards(text, so_far))
    pasted = deck_files.read_yaml(text)
    for id, card in pasted.cards.items():
        so_far = so_far.with_card(card, id)
    name, label = so_far.name or pasted.name, so_far.label or pasted.label
    plan, specials = pasted.plan or so_far.plan, pasted.specials or so_far.specials
    return Draft.of(replace(pasted, name=name, label=label, plan=plan, specials=specials, cards=so_far.cards))


def remarks(deck: Draft) -> list[str]:
    return review(deck.read())


DECKS = Shelf(
    "Behavior decks", "deck", Behavior, _library_form, describe, _read, {"YAML file": deck_files.export}
)
