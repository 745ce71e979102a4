"""One locustfile for each scenario."""
