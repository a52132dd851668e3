"""--mine and --step. A game comes here only if one of the two is given."""
