from bot.ui.house import HouseCog


class Admin(HouseCog):
    pass
