"""The parts of `Database`, one to a file."""
