"""The command line: a student's copy of the course, and JupyterLab opened on it."""
