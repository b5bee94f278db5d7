"""The playground's Python. It runs in the visitor's browser, under Pyodide."""

import json

# Absolute, since this file is shipped beside the package and not inside it.
from urllesson import trace
from urllesson.views.payload import to_json


def answer(question: str) -> str:
    """From JSON with a url and a base, to JSON with the player's data and the URL's fields."""
    asked = json.loads(question)
    try:
        record = trace(asked["url"], asked["base"] or None)
    except ValueError as error:
        return json.dumps({"problem": str(error)})
    fields = None if record.result is None else record.result.fields()
    return f'{{"data": {to_json(record)}, "fields": {json.dumps(fields)}}}'
