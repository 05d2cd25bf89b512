import re
from unittest.mock import Mock


class FakeView:
    """The browser's end of a widget's comm."""

    def __init__(self, widget):
        self.widget = widget
        self.received = []
        if getattr(widget.comm, "kernel", True) is None:  # ipywidgets 7 then sends nothing
            widget.comm._trait_values["kernel"] = Mock()
        widget._send = lambda data, **_: self.received.append(data)

    def deliver(self, **data):
        self.widget._handle_msg({"content": {"data": data}, "buffers": []})

    def everything(self):
        """All that a browser or a saved notebook gets, less the ids that differ by widget."""
        self.deliver(method="request_state")
        shown = [
            self.received,
            self.widget._repr_mimebundle_(),
            repr(self.widget),
            str(self.widget),
        ]
        return re.sub("[0-9a-f]{32}", "", repr(shown))

    def request(self, kind, **fields):
        """Send a request, and return its reply, or None if that only says it was carried out."""
        already = len(self.received)
        board = getattr(self.widget, "board", {})
        content = {"type": kind, "id": "a", "round": board.get("round"), **fields}
        self.deliver(method="custom", content=content)
        (reply,) = [data["content"] for data in self.received[already:] if "content" in data]
        return None if reply == {"id": "a", "result": None} else reply
