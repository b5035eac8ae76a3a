"""What frame systems draw on and play through: `Frame` and its canvases."""
