"""Updates on their way in, by polling or by webhook."""
