"""5211: everyone picks cards at once, and the most played colour scores unless it busts or ties."""
