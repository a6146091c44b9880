"""For whoever runs the bot: settings, subcommands, health, metrics and logs."""
