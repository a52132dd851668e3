"""All that is kept of a class: settings, files, results and decisions. marks.csv is a view."""
