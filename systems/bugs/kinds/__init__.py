"""The bugs and bosses, one to a file. Whatever chases is slower than the ship's base speed."""
