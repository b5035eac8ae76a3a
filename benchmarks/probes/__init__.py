"""The measurements behind benchmarks/speed.py. Each returns one number, most of them ms."""
