"""The command line: a student's copy of the course, JupyterLab opened on it, and the site."""
