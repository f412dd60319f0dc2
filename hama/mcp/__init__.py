"""HAMA for outside assistants, over MCP. They can read and propose; only the investor approves, in HAMA."""
