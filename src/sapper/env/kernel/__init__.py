"""The compiled loop of the environment."""
