"""Speed and memory, beside a peer's. Run `python -m benchmarks` in the checkout."""
