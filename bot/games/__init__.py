"""Rules, words and computer players. No Discord, database, clock or global randomness."""
