"""One colour for each component, throughout the course.

These are Okabe and Ito's colours for colour-blind readers, with their darker blue moved towards
violet. They tint and underline; text stays in ink, and always comes with a label.
"""

COLOURS = {
    "scheme": "#5f4bd8",
    "username": "#cc79a7",
    "password": "#cc79a7",
    "host": "#009e73",
    "port": "#f0e442",
    "path": "#56b4e9",
    "query": "#e69f00",
    "fragment": "#d55e00",
}
