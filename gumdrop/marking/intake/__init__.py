"""From a download or a folder to one submission for each student."""
