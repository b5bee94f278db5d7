def pytest_collectstart(collector):
    """Have nbval compare plain text alone, or one changed CSS class would fail every lesson."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)
