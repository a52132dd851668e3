"""What to do with the two files on each site."""

FOR_SITE = {
    "moodle": [
        'First upload.csv, with "Upload grading worksheet". Moodle skips every grade that comes '
        "after its feedback.",
        'Then feedback.zip, with "Upload feedback files in a zip".',
        "For a later upload, download a fresh worksheet and give it with --gradebook.",
    ],
    "canvas": [
        'Import upload.csv, with "Grades", "Import".',
        'Upload feedback.zip, with "Re-Upload Submissions" on the assignment\'s page.',
        "For a later upload, export the gradebook again and give it with --gradebook.",
    ],
}

_WRITTEN_BEFORE = "Other grades were written before from this same gradebook. "
STALE_GRADEBOOK = {
    "moodle": _WRITTEN_BEFORE
    + "If you have uploaded grades or feedback since you downloaded it, Moodle will skip the "
    "changes: download a fresh worksheet first, and write the files again with it.",
    "canvas": _WRITTEN_BEFORE
    + "If you have changed a grade in Canvas since you exported it, export it again first, and "
    "write the files again with it.",
}

GRADES_FIRST = (
    "If grades are to go up in a worksheet, give it with --gradebook and upload them before the "
    "feedback. Moodle skips every grade that comes after its feedback."
)

EXPORT_AGAIN = (
    "There is no upload.csv yet. Grades may have been changed in Canvas since {gradebook} was "
    "exported, and it would write over them. Export the gradebook again, save it over that file or "
    "give it with --gradebook, and write the files again."
)

ONLY_A_PART = (
    "This folder marks part {part}, so it has nothing to upload. Send it to whoever gathers the "
    "parts, who gives it to --merge. To take the whole class here, give --forget part."
)
