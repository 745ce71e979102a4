"""Load tests (Locust) and the benchmark beside a peer."""
