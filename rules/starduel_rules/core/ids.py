"""The numbers that name things. Each is an int, but mypy will not take one for another."""

from typing import NewType

# Discord's.
ServerId = NewType("ServerId", int)
MemberId = NewType("MemberId", int)
RoleId = NewType("RoleId", int)
ChannelId = NewType("ChannelId", int)
"""A thread is a channel too."""
MessageId = NewType("MessageId", int)

DIRECT_MESSAGES = ServerId(1)
"""Stands for the server of a battle that is played in a DM. No id of Discord's is so small."""

# Ours.
BattleId = NewType("BattleId", int)
"""A challenge has the number that its battle will have."""
CampaignId = NewType("CampaignId", int)

# Within one campaign.
EntrantId = NewType("EntrantId", int)
"""From 1. A place in a tournament has the id of the entrant who first held it."""
FactionId = NewType("FactionId", int)
PieceId = NewType("PieceId", int)
WorldId = NewType("WorldId", int)
"""These three are a war's. Each counts from 0, and indexes the tuples of its `War`."""
