"""One program a language, with one short adapter a parser. Each speaks JSON, a line at a time.

    ["yarl"]                      ->  {"version": "1.25.1"}
    ["yarl", "../a", "x://h/b/"]  ->  {"fields": {"href": "x://h/a", ...}, "seconds": 0.00001}
    either, when it fails         ->  {"error": "ValueError: ..."}

The fields have the browser's names, and the library's own values. Three may instead come bare,
as scheme, query and fragment. null means absent, and a field that the library lacks is left out.
A "remark" among them reports an error that came only after the URL was accepted.
"""
