"""What the measures stand on: real processes, the sandbox, and simulated players."""
