"""What a student runs on their own file, here and in the kit: make it, play it, and check it."""
