"""A link between a page and the gateway that a test can spoil."""

import json


def _type_of(text):
    return "update" if text.startswith("[") else json.loads(text)["type"]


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

    @property
    def moves(self):
        return [(guess["round"], guess["text"]) for guess in self.guesses]

    def stall(self, only=None):
        """Holds every frame both ways, or `only` those of some types, until `restore`.

        While pings pass, a slow machine cannot turn the stall into a new connection.
        """
        self._held, self._only = [], only

    def restore(self):
        held, self._held = self._held, None
        for end, text in held:
            end.send(text)

    def _pass(self, end, text):
        if self._held is None or (self._only and _type_of(text) not in self._only):
            end.send(text)
        else:
            self._held.append((end, text))

    def _connect(self, socket):
        if self._held is not None and not self._only:
            socket.close()  # a spare one gets through no better
            return
        server = socket.connect_to_server()

        def upward(text):
            self.socket = socket  # a spare one that the page never takes up sends nothing
            if (frame := json.loads(text))["type"] == "guess":
                self.guesses.append(frame)
            self._pass(server, text)

        def downward(text):
            if not self.deaf:
                frame = json.loads(text)
                is_rows = isinstance(frame, list)
                self._pass(socket, text if is_rows else json.dumps(self.rewrite(frame)))

        socket.on_message(upward)
        server.on_message(downward)
