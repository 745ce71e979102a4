"""The protocol client, launcher and scorer that the tests, the fault suite and Locust share."""
