"""What people read: the terminal, pages and feedback."""
