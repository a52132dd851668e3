"""What to do with the two files on each site."""

FOR_SITE = {
    "moodle": [
        'First upload.csv, with "Upload grading worksheet". Moodle skips every grade that comes '
        "after its feedback.",
        'Then feedback.zip, with "Upload feedback files in a zip".',
        "Before any later upload of grades, download a fresh worksheet and run this again with it.",
    ],
    "canvas": [
        'Import upload.csv, with "Grades", "Import".',
        'Upload feedback.zip, with "Re-Upload Submissions" on the assignment\'s page.',
    ],
}

STALE_WORKSHEET = (
    "These grades differ from those last written from this same worksheet. If you have uploaded "
    "grades or feedback since you downloaded it, Moodle will skip the changes: download a fresh "
    "worksheet first, and write the files again with it."
)

GRADES_FIRST = (
    "If grades are to go up in a worksheet, give it with --gradebook and upload them before the "
    "feedback. Moodle skips every grade that comes after its feedback."
)
