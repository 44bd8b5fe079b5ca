"""The welcome, `Set up`, and the pages of `/admin`."""
