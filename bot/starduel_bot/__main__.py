from starduel_bot.cli import main

main()
