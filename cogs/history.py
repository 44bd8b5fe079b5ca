from bot.ui.house import HouseCog


class History(HouseCog):
    pass
