"""An invitation, and who may hand over a seat."""
