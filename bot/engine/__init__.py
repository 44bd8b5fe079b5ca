"""What all games share: the `Game`, `Computer` and `Wording` interfaces, cards, decks, records and reviews."""
