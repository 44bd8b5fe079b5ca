from bot.ui.house import HouseCog


class Retention(HouseCog):
    pass
