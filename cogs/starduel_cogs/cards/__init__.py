"""What the bot shows. A card is drawn from public facts and sends nothing itself."""
