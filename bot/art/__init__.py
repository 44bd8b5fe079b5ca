"""Views in, PNG bytes out."""
