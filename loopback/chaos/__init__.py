"""Many tables at once, on a Discord that misbehaves, with the bot killed again and again.

The seed fixes who plays what and which faults follow which. Where they land depends on timing, and the deals are the
bot's own, so two runs of one seed are alike but not identical.
"""
