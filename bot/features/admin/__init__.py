"""What a host needs: the welcome, `Set up` and `/admin`."""
