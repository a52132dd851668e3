"""The course site's gradebook: who is in it, whose each submission is, and the grades to upload."""
