"""Frame systems that show the state of the run in words and gauges."""
