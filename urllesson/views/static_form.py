"""A widget needs a kernel. This one carries a static form too, for GitHub, nbval and the site."""

from typing import Any

import ipywidgets

from .markup import Display


class WithStaticForm(ipywidgets.VBox):  # type: ignore[misc]
    static = Display("", "")

    def __repr__(self) -> str:
        return repr(self.static)

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        bundle: dict[str, Any] = super()._repr_mimebundle_(**kwargs)
        return bundle | {"text/plain": repr(self), "text/html": self.static.html}
