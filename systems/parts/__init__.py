"""Parts that bugs, bosses and jobs share. Each file sets itself up, as content does."""
