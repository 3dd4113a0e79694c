"""Tell which of the browser's requests have been waiting in line."""

import time
from collections import deque

LATE_AFTER_MS = 60


class BacklogDetector:
    """The two clocks differ, but the least that they have lately differed by is a clear run."""

    def __init__(self) -> None:
        self.view: float | None = None
        self.gaps = deque[float](maxlen=120)

    def has_waited(self, view: float, sent_at: float) -> bool:
        if view != self.view:
            self.view = view
            self.gaps.clear()
        self.gaps.append(1000 * time.perf_counter() - sent_at)
        return self.gaps[-1] - min(self.gaps) > LATE_AFTER_MS
