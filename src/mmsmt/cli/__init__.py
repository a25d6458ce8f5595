"""The command line: its declarations, the batch loop and the exit codes. No other package imports typer."""
