from bot.ui.house import HouseCog


class Leaderboard(HouseCog):
    pass
