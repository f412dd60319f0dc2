"""The read-only questions that chat, the model, REST, MCP and the pages share."""
