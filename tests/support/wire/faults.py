"""Requests that fail or come late."""

import re
from dataclasses import dataclass

RATE_HEADERS = {"Via": "1.1 google", "Retry-After": "1", "X-RateLimit-Scope": "user"}  # without Via, no retry
REPLIES = {
    429: ({"message": "You are being rate limited.", "retry_after": 0.1, "global": False}, 429, RATE_HEADERS),
    500: ({"code": 0, "message": "500: Internal Server Error"}, 500),
    403: ({"code": 50001, "message": "Missing Access"}, 403),
    "malformed": ({"code": 50035, "message": "Invalid Form Body"}, 400),
    "expired": ({"code": 50027, "message": "Invalid Webhook Token"}, 401),
}


@dataclass
class Fault:
    """A failure or a delay, for the next few requests that match."""

    match: object  # a regex searched in "METHOD /path", or a predicate on the Request
    left: int
    reply: tuple | None = None
    seconds: float = 0

    def claims(self, request):
        if not self.left:
            return False
        hit = self.match(request) if callable(self.match) else re.search(self.match, f"{request.method} {request.path}")
        if hit:
            self.left -= 1
        return hit
