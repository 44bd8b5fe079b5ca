from bot.ui.house import HouseCog


class Privacy(HouseCog):
    pass
