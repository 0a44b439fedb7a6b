"""Posts what the referee has committed."""

from starduel_cogs.courier.lanes import Courier

__all__ = ["Courier"]
