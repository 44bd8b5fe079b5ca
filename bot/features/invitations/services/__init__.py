"""The use cases of each kind of invitation."""
