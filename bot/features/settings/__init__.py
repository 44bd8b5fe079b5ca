"""`/settings`: where a person is notified, their quiet hours, holidays and language."""
