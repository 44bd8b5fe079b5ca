"""Every command and every control, on a small server and on one with ten times a busy server's history."""
