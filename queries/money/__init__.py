"""Questions about the investor's own money."""
