"""Results as JSON records, prose, a board in the terminal, and a page. Nothing here prints."""
