"""What a sector's last bay asks, one job to a file."""
