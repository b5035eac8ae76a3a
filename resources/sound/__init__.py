"""Sound as small tables, and the code that turns them into samples. None of it needs a device."""
