from bot.ui.house import HouseCog


class Stats(HouseCog):
    pass
