"""From a transcript and the rules to findings. It is pure: nothing here runs a program."""
