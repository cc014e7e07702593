"""Files in and out: one module a format, behind `files.load` and `files.save`."""
