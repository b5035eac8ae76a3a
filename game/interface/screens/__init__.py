"""Former paths, kept until their last importers have moved."""
