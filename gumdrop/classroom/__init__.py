"""What a class gets: its record, its gradebook, its reports and its review."""
