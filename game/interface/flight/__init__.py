"""The screens of a run, from waiting to launch to its result."""
