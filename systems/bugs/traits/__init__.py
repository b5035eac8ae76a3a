"""The traits of elite bugs, one to a file."""
