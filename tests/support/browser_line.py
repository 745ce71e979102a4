"""A link between a page and the gateway that a test can spoil."""

import json


class Line:
    """Stands between a page and the gateway's WebSocket."""

    def __init__(self):
        self.deaf = False
        self.rewrite = lambda frame: frame
        self.guesses = []
        self._held = None

    def attach(self, page):
        page.route_web_socket("**/ws/*", self._connect)

    def mend(self):
        self.deaf = False
        self.socket.close(code=1013)

    def stall(self):
        """Holds every frame, both ways, until `restore`."""
        self._held = []

    def restore(self):
        held, self._held = self._held, None
        for end, text in held:
            end.send(text)

    def _pass(self, end, text):
        if self._held is None:
            end.send(text)
        else:
            self._held.append((end, text))

    def _connect(self, socket):
        self.socket, server = socket, socket.connect_to_server()

        def upward(text):
            if (frame := json.loads(text))["type"] == "guess":
                self.guesses.append(frame)
            self._pass(server, text)

        def downward(text):
            if not self.deaf:
                self._pass(socket, json.dumps(self.rewrite(json.loads(text))))

        socket.on_message(upward)
        server.on_message(downward)
