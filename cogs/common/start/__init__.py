"""Where a newcomer starts: `/games`, and the welcome to a server."""
