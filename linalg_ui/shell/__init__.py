"""What surrounds every page: the run, the address, the state and the process."""
