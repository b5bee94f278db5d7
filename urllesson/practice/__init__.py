"""Quizzes, exercise checks and progress."""
