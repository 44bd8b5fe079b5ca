"""A server's role for people who want games."""

from pydantic import BaseModel


class RoleSettings(BaseModel, frozen=True):
    role_id: int | None = None
    made_role_id: int | None = None
    """The bot created this role. Members can take no other, since it might unlock a hidden channel."""
