"""Speed, as ratios within one run. Each module has a `main` that prints its figures."""
