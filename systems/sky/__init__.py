"""The stars and the warp speed."""
