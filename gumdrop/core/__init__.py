"""What all games are made of: cells, settings, state, commands, looks. It knows no screen."""
