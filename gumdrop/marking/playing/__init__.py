"""From prompts, deals and clicks to a transcript."""
