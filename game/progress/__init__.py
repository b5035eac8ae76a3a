"""What a person's runs add up to: attempts, achievements, saved Raids and ghosts."""
