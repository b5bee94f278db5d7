"""One colour for each component, throughout the course.

These are Okabe and Ito's colours, which stay distinct under the common kinds of colour blindness.
They tint and underline; text stays in ink, and always comes with a label.
"""

COLOURS = {
    "scheme": "#0072b2",
    "username": "#cc79a7",
    "password": "#cc79a7",
    "host": "#009e73",
    "port": "#e3d21c",
    "path": "#56b4e9",
    "query": "#e69f00",
    "fragment": "#d55e00",
}
