"""How many words each kind of card has, in a server with one of everything.

A word is whatever spaces set apart, in a card's text, title, fields and footer. Buttons' labels
are left out. A public card is counted each time that it is posted or redrawn.
"""

import asyncio
import re
from collections import defaultdict
from statistics import median

from simcord.backend import serializers

from tests.released.keep import new_world
from tests.released.scene import Scene

TITLES = {
    "a challenge": r"Challenge \d+",
    "a battle's start, in the channel": r"Battle \d+( · (?!Turn|Ended|Orders|Predict).*)?",
    "a campaign's sign-up": r"Campaign",
    "a round's opening": r"Round \d+ of \d+|Final|Semi-finals?",
    "a round-up": r"Round \d+ round-up",
    "a war's moves": r"Round \d+: the moves are in",
    "a chronicle": r"Chronicle",
    "a fleet's or a squadron's order panel": r"Battle \d+ · Orders.*",
    "a war's order panel": r"Orders for .*",
    "a muster's panel": r"What will you send\?",
    "/help and /play": r"Starduel|Waiting for you",
}


def kind_of(message, body):
    embed = (message["embeds"] or [{}])[0]
    title, said = embed.get("title", ""), embed.get("description", "")
    if re.fullmatch(r"Battle \d+ · Turn .*", title):
        game = "a fleet" if " hull\n" in said else "a squadron" if "**B1" in said else "a duel"
        return f"{game}'s {'first or teaching turn' if embed.get('fields') else 'turn'}"
    if re.fullmatch(r"Battle \d+ · Ended .*", title):
        return (
            "a battle's last card" if "fingerprint" in body else "a battle's result, in the channel"
        )
    found = (kind for kind, pattern in TITLES.items() if re.fullmatch(pattern, title))
    return next(found, "any other panel" if title else "any line with no panel")


def body_of(message):
    parts = [message["content"]]
    for embed in message["embeds"]:
        parts += [embed.get("title"), embed.get("description"), embed.get("footer", {}).get("text")]
        parts += [f"{field['name']} {field['value']}" for field in embed.get("fields", [])]
    return "\n".join(filter(None, parts))


async def main():
    counts, seen = defaultdict(list), set()

    def note(event, message):
        if event not in {"MESSAGE_CREATE", "MESSAGE_UPDATE"}:
            return
        if (body := body_of(message)) and (message["id"], body) not in seen:
            seen.add((message["id"], body))
            words = body.replace("\u200b", "").replace("-# ", "").split()
            counts[kind_of(message, body)].append(len(words))

    async with new_world() as world:
        world.env.backend.subscribers.append(note)
        await Scene(world).play()
        # Discord tells a bot nothing of private messages, so these count as they were left.
        for channel in world.env.backend.messages.values():
            for stored in filter(lambda each: each.is_ephemeral, channel.values()):
                note("MESSAGE_CREATE", serializers.message_payload(world.env.backend, stored))
    for kind, each in sorted(counts.items()):
        print(f"{kind}: median {median(each):.0f}, most {max(each)}, of {len(each)}")


asyncio.run(main())
