"""Judging games, and what people make of the judgements."""
